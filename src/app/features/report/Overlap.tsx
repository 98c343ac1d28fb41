import { useState, type ReactNode } from 'react';
import { SCORER_NAMES, type ScorerName } from '../../../core/domain/conventions.ts';
import { groupBy } from '../../../core/group.ts';
import { overlapCell, type OverlapCell } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { percent } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { NameSelect } from './NameSelect.tsx';
import { Opens } from './RunList.tsx';

export function Overlap({ rows }: { rows: readonly ReportRow[] }): ReactNode {
  const m = suitesMessages[useLang()];
  const [first, setFirst] = useState<ScorerName>('reward');
  const [second, setSecond] = useState<ScorerName>('trajectory_match');
  const cells = groupBy(rows, (row) => overlapCell(row, first, second));
  const labels: Record<OverlapCell, string> = {
    both: m.both,
    first: m.only(first),
    second: m.only(second),
    neither: m.neither,
    uncounted: m.uncounted,
  };
  return (
    <Panel title={m.overlap}>
      <div className="row picks">
        <NameSelect label={m.firstScorer} names={SCORER_NAMES} value={first} onChange={setFirst} />
        <NameSelect label={m.secondScorer} names={SCORER_NAMES} value={second} onChange={setSecond} />
      </div>
      <table className="figures overlap">
        <tbody>
          {Object.entries(labels).map(([cell, label]) => {
            const own = cells.get(cell) ?? [];
            return (
              <tr key={cell} data-cell={cell}>
                <th scope="row">{label}</th>
                <td>
                  <div className="share" style={{ width: percent(own.length / rows.length) }} />
                </td>
                <td>
                  <Opens title={label} runs={() => own}>
                    {own.length}
                  </Opens>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
