import type { ReactNode } from 'react';
import type { Json } from '../../../core/json.ts';
import { oneLine } from '../../../messages/quote.ts';
import { cellText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings } from '../../base/ui/Panel.tsx';

const CELL_CHARACTERS = 60;

/** A few rows, to show what data looks like. */
export function Rows({ label, columns, values }: { label: string; columns: string[]; values: Json[][] }): ReactNode {
  const lang = useLang();
  return (
    <div className="scrolls sample-rows" tabIndex={0} role="group" aria-label={label}>
      <table className="mono">
        <Headings names={columns} />
        <tbody>
          {values.map((row, index) => (
            <tr key={index}>
              {row.map((value, column) => (
                <td key={column}>{oneLine(cellText(value, lang), CELL_CHARACTERS)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
