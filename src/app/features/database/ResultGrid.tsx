import { useState, type ReactNode } from 'react';
import type { Grid } from '../../../core/engine/host.ts';
import type { Json } from '../../../core/json.ts';
import { databaseMessages } from '../../../messages/page/database.ts';
import { cellText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings } from '../../base/ui/Panel.tsx';

export const PAGE_ROWS = 50;
const CELL_CHARACTERS = 90;

function Cell({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  if (text.length <= CELL_CHARACTERS) return text;
  return (
    <button className="finding" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? <span className="plain">{text}</span> : `${text.slice(0, CELL_CHARACTERS)}…`}
    </button>
  );
}

interface ResultGridProps {
  grid: Pick<Grid, 'columns' | 'values'>;
  /** What stands before a row's cells. */
  lead?(row: Json[]): ReactNode;
}

export function ResultGrid({ grid: { columns, values }, lead }: ResultGridProps): ReactNode {
  const lang = useLang();
  return (
    <div className="result-grid" tabIndex={0} role="group" aria-label={databaseMessages[lang].rows}>
      <table className="mono">
        <Headings names={lead ? ['', ...columns] : columns} />
        <tbody>
          {values.map((row, index) => (
            <tr key={index}>
              {lead && <td>{lead(row)}</td>}
              {row.map((value, column) => (
                <td key={column} className={value === null ? 'muted' : undefined}>
                  <Cell text={cellText(value, lang)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Pager({
  page,
  total,
  onPage,
  children,
}: {
  page: number;
  total: number;
  onPage(page: number): void;
  children?: ReactNode;
}): ReactNode {
  const m = databaseMessages[useLang()];
  const last = Math.min(total, (page + 1) * PAGE_ROWS);
  return (
    <div className="row">
      <span className="muted grow" role="status">
        {total === 0 ? m.noRows : m.range(page * PAGE_ROWS + 1, last, total)} {children}
      </span>
      <button disabled={page === 0} onClick={() => onPage(page - 1)}>
        {m.previous}
      </button>
      <button disabled={last >= total} onClick={() => onPage(page + 1)}>
        {m.next}
      </button>
    </div>
  );
}
