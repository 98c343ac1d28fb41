import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { oneLine } from '../../../messages/quote.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import type { Shown } from '../../session/state.ts';
import { resultLines } from './result-lines.ts';
import './status.css';

const MOST_LINES = 60;
const LONGEST_VALUE = 300;

/** What the tools of the domain's `status` give at the step on show. */
export default function StatusPanel({ shown: { domain, view } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  return (
    <Panel title={localize(domain.status!.title, lang)} className="status">
      {view.status.map(({ tool, result }, index) => (
        <ul key={index} aria-label={tool} title={tool}>
          {resultLines(result)
            .slice(0, MOST_LINES)
            .map(({ name, value }, line) => (
              <li key={line}>
                {name && <span className="muted">{name} </span>}
                <span>{oneLine(value, LONGEST_VALUE)}</span>
              </li>
            ))}
        </ul>
      ))}
    </Panel>
  );
}
