import { useEffect, type ReactNode } from 'react';
import { percent } from '../../../formats/figures.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { addressOf } from '../../base/routes/route.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { dateText } from '../../base/ui/format.ts';
import { forgetScroll } from '../../base/ui/kept-scroll.ts';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { useTable } from '../../base/ui/use-table.ts';
import { clearDeletedSuites, deleteSuite } from './actions.ts';
import { standingOf } from './standing.ts';
import { SuiteName } from './SuiteName.tsx';
import './suites.css';
import { useWork } from './use-suite.ts';

function SuiteEntry({ suite }: { suite: Suite }): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const { id, plan, outcome, created } = suite;
  const work = useWork(suite);
  const standing = standingOf(suite);
  const state = work
    ? m.doing[work === 'elsewhere' ? work : work.doing]
    : standing !== 'finished' && m.standings[standing];
  return (
    <div className="row suite-entry">
      <SuiteName suite={suite}>
        <div className="grow">
          <a href={addressOf('suites', id)} onClick={() => forgetScroll(['suites', id])}>
            {plan.name}
          </a>
          <small>
            {state && (
              <>
                <Mark tone="pending">{state}</Mark> ·{' '}
              </>
            )}
            {[
              outcome.finished < plan.total
                ? m.finished(outcome.finished, plan.total)
                : runsMessages[lang].runs(plan.total),
              outcome.passRates.some((rate) => rate !== undefined) && m.passRates(outcome.passRates.map(percent)),
              dateText(created, lang),
            ]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </div>
      </SuiteName>
      <ActionButton className="link" action={() => deleteSuite(suite)}>
        {shellMessages[lang].delete}
      </ActionButton>
    </div>
  );
}

/** The stored suites, the newest first. */
export function SuiteList(): ReactNode {
  const m = useMessages(suitesMessages);
  const listed = useTable('suites')?.filter(({ deleted }) => !deleted);
  useEffect(() => void clearDeletedSuites(), []);
  return (
    <section className="card stack" aria-label={m.reports}>
      <h2>{m.reports}</h2>
      {listed?.length === 0 && (
        <div className="empty">
          <h3>{m.noSuites}</h3>
          <p>{m.noSuitesHint}</p>
        </div>
      )}
      {listed
        ?.sort((a, b) => b.created - a.created)
        .map((suite) => (
          <SuiteEntry key={suite.id} suite={suite} />
        ))}
    </section>
  );
}
