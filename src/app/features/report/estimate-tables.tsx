import { useMemo, type ReactNode } from 'react';
import { byPersona, byTag, tallyModes, tallyScorers } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import type { Estimate } from '../../../core/report/statistics.ts';
import { average, interval, percent } from '../../../formats/figures.ts';
import { VALUES } from '../../../formats/report-tables.ts';
import { oneLine } from '../../../messages/quote.ts';
import { reportMessages } from '../../../messages/report.ts';
import { terms } from '../../../messages/terms.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { IntervalBar } from './charts.tsx';
import type { ListName } from './run-lists.ts';
import { RunsLink } from './RunsLink.tsx';

const GROUPS_LISTED = 60;
const LONGEST_NAME = 48;

function EstimateCells({ estimate, list }: { estimate: Estimate | undefined; list: ListName }): ReactNode {
  return (
    <>
      <td>
        <RunsLink list={list}>{percent(estimate?.mean)}</RunsLink>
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

interface TalliesProps {
  kind: 'scorer' | 'mode';
  title: string;
  rows: readonly ReportRow[];
  hintFor(name: string): string | undefined;
}

export function Tallies({ kind, title, rows, hintFor }: TalliesProps): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  const tallies = useMemo(() => (kind === 'scorer' ? tallyScorers : tallyModes)(rows), [kind, rows]);
  return (
    <Panel title={title}>
      <table className="figures estimates">
        <Headings names={[m[kind], m.mean, m.interval, ...VALUES.map((value) => m.values[value])]} />
        <tbody>
          {Object.entries(tallies).map(([name, tally]) => (
            <tr key={name}>
              <th scope="row" title={hintFor(name)}>
                {name}
              </th>
              <EstimateCells estimate={tally.estimate} list={[kind, name]} />
              {VALUES.map((value) => (
                <td key={value}>
                  <RunsLink list={[kind, name, value]}>{tally[value]}</RunsLink>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

interface GroupsProps {
  kind: 'persona' | 'tag';
  title: string;
  rows: readonly ReportRow[];
  nameOf(id: string): string;
}

export function Groups({ kind, title, rows, nameOf }: GroupsProps): ReactNode {
  const lang = useLang();
  const [m, t] = [reportMessages[lang], terms[lang]];
  const groups = useMemo(() => (kind === 'persona' ? byPersona : byTag)(rows), [kind, rows]);
  const [listed, more] = useFirst(groups, GROUPS_LISTED);
  if (groups.length === 0) return null;
  return (
    <Panel title={title} className="capped">
      <table className="figures estimates groups">
        <Headings names={[m[kind], m.passRate, m.interval, m.runs, t.verdicts.fail, m.meanTurns]} />
        <tbody>
          {listed.map(({ name, passRate, runs, verdicts, meanTurns }) => (
            <tr key={name}>
              <th scope="row" title={name}>
                {oneLine(nameOf(name), LONGEST_NAME)}
              </th>
              <EstimateCells estimate={passRate} list={[kind, name]} />
              <td>
                <RunsLink list={[kind, name]}>{runs}</RunsLink>
              </td>
              <td>
                <RunsLink list={[kind, name, 'fail']}>{verdicts.fail}</RunsLink>
              </td>
              <td>
                <RunsLink list={[kind, name]}>{average(meanTurns)}</RunsLink>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Panel>
  );
}
