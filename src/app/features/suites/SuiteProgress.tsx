import { useState, type ReactNode } from 'react';
import { costOf } from '../../../core/report/cost.ts';
import { money } from '../../../formats/figures.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { problemText } from '../../../messages/problems.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { suites } from './actions.ts';
import { SpendingFields } from './SpendingFields.tsx';
import { standingOf } from './standing.ts';
import type { Spending } from './suites.ts';
import type { Work } from './use-suite.ts';
import type { Progress } from './work.ts';

function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  const m = suitesMessages[useLang()];
  const { doing, done, total, startedAt, retry } = progress;
  const now = Date.now();
  return (
    <>
      <progress
        className="grow"
        aria-label={m.doing[doing]}
        max={total || undefined}
        value={total ? done : undefined}
      />
      <span>
        {[
          m.doing[doing],
          done > 0 && !retry && m.timeLeft(Math.ceil((((now - startedAt) / done) * (total - done)) / 1000)),
          retry && retry.at > now && m.slowed(Math.ceil((retry.at - now) / 1000)),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </>
  );
}

/** What is typed counts once its box is left. On the way to 100000, a budget of 1 would stop the suite. */
function SpendingForm({ suite: { id, plan, prices } }: { suite: Suite }): ReactNode {
  const m = suitesMessages[useLang()];
  const [typed, setTyped] = useState<Spending>();
  const apply = (): Promise<void> =>
    reporting(async () => {
      if (!typed) return;
      await suites.changeSpending(id, typed);
      setTyped((now) => (now === typed ? undefined : now));
    });
  return (
    <form className="stack" noValidate onBlur={apply} onSubmit={(event) => (event.preventDefault(), apply())}>
      <SpendingFields value={{ ...plan, prices, ...typed }} onChange={(change) => setTyped({ ...typed, ...change })} />
      <div className="row">
        <button aria-disabled={!typed}>{m.apply}</button>
        {plan.concurrency !== undefined && <small>{m.limitsHint}</small>}
      </div>
    </form>
  );
}

interface SuiteProgressProps {
  suite: Suite;
  work: Work;
  /** How many finished runs are on show, once they have been read. */
  shown: number | undefined;
  /** What needs the user's eye. */
  children: ReactNode;
}

/** How far a suite is, what it has cost, and its limits. */
export function SuiteProgress({ suite, work, shown, children }: SuiteProgressProps): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const { id, plan, spent, prices, runCount, outcome } = suite;
  const budgetSpent = !work && standingOf(suite) === 'budgetSpent';
  // A spent budget unfolds the limits, and only the user folds them again.
  const [unfolded, setUnfolded] = useState(false);
  if (budgetSpent && !unfolded) setUnfolded(true);
  const cost = prices && costOf(spent, prices);
  return (
    <section className="card stack suite-notes" aria-label={m.progress}>
      {work && (
        <div className="row">
          {work === 'elsewhere' ? <span className="grow">{m.inAnotherTab}</span> : <ProgressBar progress={work} />}
          <ActionButton action={() => suites.stop(id)}>{shellMessages[lang].stop}</ActionButton>
        </div>
      )}
      {typeof work === 'object' && work.retry && (
        <p className="note pending" role="status">
          {m.waitingOut(problemText(work.retry.problem, lang))}
        </p>
      )}
      {children}
      {budgetSpent && <p className="note pending">{m.budgetSpent}</p>}
      <details open={unfolded} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>
          <span data-finished={!work && shown === runCount}>{m.finished(outcome.finished, plan.total)}</span> ·{' '}
          {m.tokens(spent.input, spent.output)}
          {cost !== undefined && ` · ${m.cost(money(cost))}`}
        </summary>
        <SpendingForm suite={suite} />
      </details>
    </section>
  );
}
