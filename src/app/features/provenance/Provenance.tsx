import type { ReactNode } from 'react';
import { agreesWithRecord } from '../../../core/report/row.ts';
import { newId } from '../../../core/run/events.ts';
import { eachScorer } from '../../../core/scorers/score.ts';
import { cliMessages } from '../../../messages/cli.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { addressOf, isEmbedded, useRoute } from '../../base/routes/route.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { saveRuns } from '../../base/storage/runs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { scenariosOfLink } from '../../screens/play/follow-route.ts';
import { open } from '../../screens/play/open.ts';
import { usePlay, type Shown } from '../../screens/play/store.ts';

/** How a run from elsewhere compares with what it claims, and a way to keep it. */
export function Provenance({ shown: { run, final } }: { shown: Shown }): ReactNode {
  const m = useMessages(playMessages);
  const notes = useMessages(cliMessages);
  const link = useRoute((route) => route.link);
  const rescored = usePlay((state) => state.rescored);
  const forkedFrom = usePlay((state) => state.forkedFrom);
  const verified = run.claimedHash === final.hash;
  const agrees = agreesWithRecord({ ...run, values: eachScorer((name) => final.scores[name].value) });
  const remarks = [
    final.mismatches > 0 && notes.mismatches(final.mismatches),
    final.late > 0 && notes.late(final.late),
  ].filter(Boolean);
  if (
    run.claimedHash === undefined &&
    agrees === undefined &&
    remarks.length === 0 &&
    !link &&
    !rescored &&
    !forkedFrom
  )
    return null;

  const keep = async (): Promise<void> => {
    if (link?.kind === 'scenario') {
      const { scenarios, domain, others = [] } = await scenariosOfLink(link);
      const [first] = await addSet(m.sharedSet, scenarios, typeof domain === 'string' ? others : [domain, ...others]);
      return notify({ text: m.keptScenarios(scenarios.length, first!.set) });
    }
    const kept = { ...run, id: newId() };
    await saveRuns([kept]);
    await open(kept);
    notify({ text: m.keptRun });
  };
  return (
    <div className="provenance">
      {run.claimedHash !== undefined && final.hash === '' && <span>{m.verifying}</span>}
      {run.claimedHash !== undefined && final.hash !== '' && (
        <span>
          <strong data-verified={verified}>
            <Mark tone={verified ? 'met' : 'broken'}>{verified ? m.verified : m.notVerified}</Mark>
          </strong>{' '}
          {verified ? m.verifiedMeans : notes.notVerified(run.claimedHash.slice(0, 64))}
        </span>
      )}
      {agrees !== undefined && (
        <Mark tone={agrees ? 'met' : 'broken'}>{m.recordedReward(run.recordedReward!, agrees)}</Mark>
      )}
      {link?.kind === 'scenario' && <span>{m.sharedScenario}</span>}
      {remarks.length > 0 && <span>{remarks.join(' ')}</span>}
      {rescored && <span>{m.rescored}</span>}
      {forkedFrom && run.events.length > 0 && (
        <a href={addressOf('compare', forkedFrom, run.id)}>{m.compareWithOriginal}</a>
      )}
      {(link || rescored) && !isEmbedded && (
        <button className="link" onClick={() => reporting(keep)}>
          {m.keep}
        </button>
      )}
    </div>
  );
}
