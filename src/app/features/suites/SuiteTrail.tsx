import type { ReactNode } from 'react';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { addressOf } from '../../base/routes/route.ts';
import { suiteIdOf } from '../../base/storage/suite-summary.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { lastViewOf } from './last-view.ts';
import './suites.css';
import { useRows, useSuite } from './use-suite.ts';

function Trail({ suiteId, runId }: { suiteId: string; runId: string }): ReactNode {
  const m = useMessages(suitesMessages);
  const suite = useSuite(suiteId);
  const rows = useRows(suiteId) ?? [];
  if (!suite) return null;
  const own = rows.find((row) => row.runId === runId);
  const failures = rows.filter(({ verdict, config }) => verdict === 'fail' && (!own || config === own.config));
  const place = failures.findIndex((row) => row.runId === runId);
  const next = failures.find((row) => row.runId > runId);
  return (
    <section className="note suite-trail" aria-label={m.ofSuite}>
      <span>
        <a href={lastViewOf(suiteId, own?.config)}>
          <Icon name="back" />
          {suite.plan.name}
        </a>{' '}
        {own && (
          <small>{[own.config, m.trial(own.trial), own.edited && m.scoredByEdit].filter(Boolean).join(' · ')}</small>
        )}
      </span>
      {place >= 0 && <small>{m.failureOf(place + 1, failures.length)}</small>}
      {next && (
        <a href={addressOf('play', next.runId)}>
          {m.nextFailure} <Icon name="forward" alone />
        </a>
      )}
    </section>
  );
}

/** Above a suite's run: the way back to its report, and on to the same agent's next failure. */
export default function SuiteTrail({ runId }: { runId: string }): ReactNode {
  const suiteId = suiteIdOf(runId);
  return suiteId && <Trail suiteId={suiteId} runId={runId} />;
}
