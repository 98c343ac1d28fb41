import type { ReactNode } from 'react';
import type { Report, Tally } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import type { Estimate } from '../../../core/report/statistics.ts';
import type { ScoreValue } from '../../../core/scorers/score.ts';
import { average, interval, percent, VALUES } from '../../../formats/report-tables.ts';
import { reportMessages } from '../../../messages/report.ts';
import { terms } from '../../../messages/terms.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { IntervalBar } from './charts.tsx';
import { Opens } from './RunList.tsx';

const GROUPS_LISTED = 60;

function EstimateCells({
  estimate,
  title,
  runs,
}: {
  estimate: Estimate | undefined;
  title: string;
  runs(): readonly ReportRow[];
}): ReactNode {
  return (
    <>
      <td>
        <Opens title={title} runs={runs}>
          {percent(estimate?.mean)}
        </Opens>
      </td>
      <td className="interval-cell">
        <div>
          <IntervalBar estimate={estimate} />
          <small>{estimate && interval(estimate)}</small>
        </div>
      </td>
    </>
  );
}

interface TalliesProps<Name extends string> {
  title: string;
  heading: string;
  tallies: Record<Name, Tally>;
  hints: Record<Name, string>;
  rows: readonly ReportRow[];
  valueOf(row: ReportRow, name: Name): ScoreValue;
}

export function Tallies<Name extends string>({
  title,
  heading,
  tallies,
  hints,
  rows,
  valueOf,
}: TalliesProps<Name>): ReactNode {
  const lang = useLang();
  const [m, t] = [reportMessages[lang], terms[lang]];
  const having = (name: Name, values: readonly ScoreValue[]) => (): readonly ReportRow[] =>
    rows.filter((row) => values.includes(valueOf(row, name)));
  return (
    <Panel title={title}>
      <table className="figures estimates">
        <Headings names={[heading, m.mean, m.interval, ...VALUES.map((value) => t.values[value])]} />
        <tbody>
          {(Object.keys(tallies) as Name[]).map((name) => (
            <tr key={name}>
              <th scope="row" title={hints[name]}>
                {name}
              </th>
              <EstimateCells estimate={tallies[name].estimate} title={name} runs={having(name, ['C', 'P', 'I'])} />
              {VALUES.map((value) => (
                <td key={value}>
                  <Opens title={`${name}: ${t.values[value]}`} runs={having(name, [value])}>
                    {tallies[name][value]}
                  </Opens>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

export function Groups({
  title,
  heading,
  groups,
  rows,
  isIn,
}: {
  title: string;
  heading: string;
  groups: Report['byTag'];
  rows: readonly ReportRow[];
  isIn(row: ReportRow, name: string): boolean;
}): ReactNode {
  const lang = useLang();
  const [m, t] = [reportMessages[lang], terms[lang]];
  const [listed, more] = useFirst(groups, GROUPS_LISTED);
  if (groups.length === 0) return null;
  return (
    <Panel title={title} className="capped">
      <table className="figures estimates">
        <Headings names={[heading, m.passRate, m.interval, m.runs, t.verdicts.fail, m.meanTurns]} />
        <tbody>
          {listed.map(({ name, passRate, runs, verdicts, meanTurns }) => {
            const own = (): readonly ReportRow[] => rows.filter((row) => isIn(row, name));
            return (
              <tr key={name}>
                <th scope="row" title={name}>
                  {name.slice(0, 24)}
                </th>
                <EstimateCells estimate={passRate} title={name} runs={own} />
                <td>
                  <Opens title={name} runs={own}>
                    {runs}
                  </Opens>
                </td>
                <td>
                  <Opens
                    title={`${name}: ${t.verdicts.fail}`}
                    runs={() => own().filter(({ verdict }) => verdict === 'fail')}
                  >
                    {verdicts.fail}
                  </Opens>
                </td>
                <td>
                  <Opens title={name} runs={own}>
                    {average(meanTurns)}
                  </Opens>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </Panel>
  );
}
