import { useState, type ReactNode } from 'react';
import { compareConfigs } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { interval, percent } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { IntervalBar } from './charts.tsx';
import { Opens } from './RunList.tsx';
import { NameSelect } from './NameSelect.tsx';

export function Comparison({ configs }: { configs: Map<string, ReportRow[]> }): ReactNode {
  const lang = useLang();
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const names = [...configs.keys()];
  const [before, setBefore] = useState(names[0]!);
  const [after, setAfter] = useState(names[1]!);
  const [earlier = [], later = []] = [configs.get(before), configs.get(after)];
  const { shared, fixed, broke, difference } = compareConfigs(earlier, later);
  const runsOf = (keys?: string[]) => (): readonly ReportRow[] => {
    const wanted = new Set(keys);
    return [...new Set([...earlier, ...later])]
      .filter(({ scenarioKey }) => !keys || wanted.has(scenarioKey))
      .sort((a, b) => (a.runId < b.runId ? -1 : 1));
  };
  const counts: [label: string, amount: number, keys?: string[]][] = [
    [m.shared, shared],
    [m.fixed, fixed.length, fixed],
    [m.broke, broke.length, broke],
  ];
  return (
    <Panel title={words.comparison} className="wide-panel comparison">
      <div className="row picks">
        <NameSelect label={words.baseline} names={names} value={before} onChange={setBefore} />
        <span aria-hidden="true">→</span>
        <NameSelect label={words.candidate} names={names} value={after} onChange={setAfter} />
      </div>
      <dl className="tiles">
        {counts.map(([label, amount, keys]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Opens title={label} runs={runsOf(keys)}>
                {amount}
              </Opens>
            </dd>
          </div>
        ))}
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
