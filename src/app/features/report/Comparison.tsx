import { useMemo, type ReactNode } from 'react';
import { compareConfigs } from '../../../core/report/report.ts';
import { interval, percent } from '../../../formats/figures.ts';
import { comparisonSentence } from '../../../formats/report-answer.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { IntervalBar } from './charts.tsx';
import { PromptChanges } from './PromptChanges.tsx';
import type { Scope } from './run-lists.ts';
import { RunsLink } from './RunsLink.tsx';

interface ComparisonProps {
  scope: Scope;
  /** The names of the baseline and the candidate. */
  pair: [string, string];
  /** What chooses them. */
  children: ReactNode;
}

export function Comparison({ scope, pair, children }: ComparisonProps): ReactNode {
  const { baseline, candidate, agents, lineup, lang } = scope;
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const comparison = useMemo(() => compareConfigs(baseline, candidate, agents.size - 1), [baseline, candidate, agents]);
  const { shared, fixed, broke, difference } = comparison;
  // The report's first sentence is about this very pair.
  const isAnswered = agents.size === 2 && [...agents.keys()].every((name, index) => name === pair[index]);
  const counts = { shared, fixed: fixed.length, broke: broke.length };
  return (
    <Panel title={words.comparison} className="wide-panel comparison">
      <div className="row pair-and-counts">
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
      </div>
      {!isAnswered && <p>{pair[0] === pair[1] ? words.chooseTwo : comparisonSentence(...pair, comparison, lang)}</p>}
      <PromptChanges lineup={lineup} pair={pair} />
    </Panel>
  );
}
