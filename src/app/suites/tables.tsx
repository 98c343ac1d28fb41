import { useState, type ReactNode } from 'react';
import { compareConfigs, overlapCell, type OverlapCell, type Report, type Tally } from '../../core/report/report.ts';
import type { ReportRow } from '../../core/report/row.ts';
import { groupBy, type Estimate } from '../../core/report/statistics.ts';
import { SCORER_NAMES, type ScorerName, type ScoreValue } from '../../core/scorers/score.ts';
import { interval, percent, VALUES } from '../../formats/report-tables.ts';
import { suitesMessages } from '../../messages/page/suites.ts';
import { reportMessages } from '../../messages/report.ts';
import { terms } from '../../messages/terms.ts';
import { useLang } from '../ui/language.ts';
import { Headings, Panel } from '../ui/Panel.tsx';
import { IntervalBar } from './charts.tsx';
import { Opens } from './RunList.tsx';

type Rows = readonly ReportRow[];
const GROUPS_LISTED = 60;

function EstimateCells({
  estimate,
  title,
  runs,
}: {
  estimate: Estimate | undefined;
  title: string;
  runs(): Rows;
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
  rows: Rows;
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
  const having = (name: Name, values: readonly ScoreValue[]) => (): Rows =>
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
  rows: Rows;
  isIn(row: ReportRow, name: string): boolean;
}): ReactNode {
  const lang = useLang();
  const [m, t] = [reportMessages[lang], terms[lang]];
  if (groups.length === 0) return null;
  return (
    <Panel title={title} className="capped">
      <table className="figures estimates">
        <Headings names={[heading, m.passRate, m.interval, m.runs, t.verdicts.fail, m.meanTurns]} />
        <tbody>
          {groups.slice(0, GROUPS_LISTED).map(({ name, passRate, runs, verdicts, meanTurns }) => {
            const own = (): Rows => rows.filter((row) => isIn(row, name));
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
                    {meanTurns?.toFixed(1) ?? '–'}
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

export function Causes({ causes, rows }: { causes: Report['causes']; rows: Rows }): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  if (causes.length === 0) return null;
  return (
    <Panel title={m.causes} aside={suitesMessages[lang].severalCauses} className="capped">
      <table className="figures causes">
        <Headings names={[m.cause, m.runs]} />
        <tbody>
          {causes.slice(0, GROUPS_LISTED).map(({ key, kind, tool, field, runs }) => {
            const where = [tool, field].filter(Boolean).join(' · ');
            return (
              <tr key={key}>
                <th scope="row">
                  {m.kinds[kind]} <code className="muted">{where}</code>
                </th>
                <td>
                  <Opens
                    title={`${m.kinds[kind]} ${where}`.trim()}
                    runs={() => rows.filter((row) => row.causes.includes(key))}
                  >
                    {runs}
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

function Pick<Name extends string>({
  label,
  names,
  value,
  onChange,
}: {
  label: string;
  names: readonly Name[];
  value: Name;
  onChange: NoInfer<(name: Name) => void>;
}): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as Name)}>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function Overlap({ rows }: { rows: Rows }): ReactNode {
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
        <Pick label={m.firstScorer} names={SCORER_NAMES} value={first} onChange={setFirst} />
        <Pick label={m.secondScorer} names={SCORER_NAMES} value={second} onChange={setSecond} />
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

export function Comparison({ configs }: { configs: Map<string, ReportRow[]> }): ReactNode {
  const lang = useLang();
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const names = [...configs.keys()];
  const [before, setBefore] = useState(names[0]!);
  const [after, setAfter] = useState(names[1]!);
  const [earlier = [], later = []] = [configs.get(before), configs.get(after)];
  const { shared, fixed, broke, difference } = compareConfigs(earlier, later);
  const runsOf = (keys?: string[]) => (): Rows => {
    const wanted = new Set(keys);
    return [...new Set([...earlier, ...later])]
      .filter(({ scenarioKey }) => !keys || wanted.has(scenarioKey))
      .sort((a, b) => (a.runId < b.runId ? -1 : 1));
  };
  return (
    <Panel title={words.comparison} className="wide-panel comparison">
      <div className="row picks">
        <Pick label={words.baseline} names={names} value={before} onChange={setBefore} />
        <span aria-hidden="true">→</span>
        <Pick label={words.candidate} names={names} value={after} onChange={setAfter} />
      </div>
      <dl className="tiles">
        <div>
          <dt>{m.shared}</dt>
          <dd>
            <Opens title={m.shared} runs={runsOf()}>
              {shared}
            </Opens>
          </dd>
        </div>
        <div>
          <dt>{m.fixed}</dt>
          <dd>
            <Opens title={m.fixed} runs={runsOf(fixed)}>
              {fixed.length}
            </Opens>
          </dd>
        </div>
        <div>
          <dt>{m.broke}</dt>
          <dd>
            <Opens title={m.broke} runs={runsOf(broke)}>
              {broke.length}
            </Opens>
          </dd>
        </div>
        <div>
          <dt>{m.difference}</dt>
          <dd>
            <Opens
              title={m.difference}
              runs={runsOf([...fixed, ...broke])}
            >{`${difference && difference.mean > 0 ? '+' : ''}${percent(difference?.mean)}`}</Opens>{' '}
            <small>{interval(difference)}</small>
            <IntervalBar estimate={difference} least={-1} />
          </dd>
        </div>
      </dl>
      {difference && (
        <small>{difference.low > 0 || difference.high < 0 ? words.realDifference : words.couldBeChance}</small>
      )}
    </Panel>
  );
}
