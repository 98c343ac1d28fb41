import { useMemo, type ReactNode } from 'react';
import { compareConfigs } from '../../../core/report/report.ts';
import { interval, percent } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { IntervalBar } from './charts.tsx';
import type { Scope } from './run-lists.ts';
import { RunsLink } from './RunsLink.tsx';

/** `children` choose the two agents. */
export function Comparison({ scope, children }: { scope: Scope; children: ReactNode }): ReactNode {
  const { baseline, candidate, lang } = scope;
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const { shared, fixed, broke, difference } = useMemo(
    () => compareConfigs(baseline, candidate),
    [baseline, candidate],
  );
  const counts = { shared, fixed: fixed.length, broke: broke.length };
  return (
    <Panel title={words.comparison} className="wide-panel comparison">
      <div className="row picks">{children}</div>
      <dl className="tiles">
        {(['shared', 'fixed', 'broke'] as const).map((kind) => (
          <div key={kind} data-count={kind}>
            <dt>{m[kind]}</dt>
            <dd>
              <RunsLink list={[kind]}>{counts[kind]}</RunsLink>
            </dd>
          </div>
        ))}
        <div>
          <dt>{m.difference}</dt>
          <dd>
            <RunsLink list={['difference']}>
              {`${difference && difference.mean > 0 ? '+' : ''}${percent(difference?.mean)}`}
            </RunsLink>{' '}
            <small>{difference && interval(difference)}</small>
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
