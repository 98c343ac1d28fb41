import { useMemo, type ReactNode } from 'react';
import { groupBy } from '../../../core/group.ts';
import { overlapCell, scorersOf } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { percent } from '../../../formats/figures.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { NameSelect } from './NameSelect.tsx';
import { overlapLabels } from './run-lists.ts';
import { RunsLink } from './RunsLink.tsx';
import { useChoice } from './use-choice.ts';

export function Overlap({ rows }: { rows: readonly ReportRow[] }): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const scorers = useMemo(() => scorersOf(rows), [rows]);
  const [first, setFirst] = useChoice('first', scorers, 'reward');
  const [second, setSecond] = useChoice('second', scorers, 'trajectory_match');
  const cells = groupBy(rows, (row) => overlapCell(row, first, second));
  return (
    <Panel title={m.overlap}>
      <div className="row picks">
        <NameSelect label={m.firstScorer} names={scorers} value={first} onChange={setFirst} />
        <NameSelect label={m.secondScorer} names={scorers} value={second} onChange={setSecond} />
      </div>
      <table className="figures overlap">
        <tbody>
          {Object.entries(overlapLabels(first, second, lang)).map(([cell, label]) => {
            const own = cells.get(cell) ?? [];
            return (
              <tr key={cell} data-cell={cell}>
                <th scope="row">{label}</th>
                <td>
                  <div className="share" style={{ width: percent(own.length / rows.length) }} />
                </td>
                <td>
                  <RunsLink list={['overlap', first, second, cell]}>{own.length}</RunsLink>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
