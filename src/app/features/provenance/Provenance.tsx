import type { ReactNode } from 'react';
import { isJudgement } from '../../../core/run/judging.ts';
import { isLog } from '../../../core/run/logs.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { replayNotes } from '../../../messages/replay-notes.ts';
import { addressOf, isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

const RecordedReward = onFirstUse(() => import('./RecordedReward.tsx'));

const keepScenarios = async (link: LinkAddress): Promise<void> =>
  (await import('./keep-scenarios.ts')).keepScenarios(link);

/** Where the open run came from, how it compares with what it claims, and a way to keep one that is not kept. */
export function Provenance({ shown: { run, final }, children }: { shown: Shown; children?: ReactNode }): ReactNode {
  const m = useMessages(playMessages);
  const notes = useMessages(replayNotes);
  const session = useSession();
  const { origin, listed, link, forkedFrom } = useSessionState(({ open }) => open)!;
  const edited = useSessionState((state) => state.edited);
  const verified = run.claimedHash === final.hash;
  const begun = run.events.length > 0;
  const isScenarioLink = link?.kind === 'scenario';
  const remarks = [
    run.claimedHash !== undefined && run.events.some(isJudgement) && m.opinionUnverified,
    isScenarioLink && m.sharedScenario,
    final.mismatches > 0 && notes.mismatches(final.mismatches),
    final.late > 0 && notes.late(final.late),
    origin === 'trial' && m.trial,
    origin === 'own' && begun && !listed && m.deleted,
    edited && m.outdated,
  ].filter(Boolean);
  const keepRun = async (): Promise<void> => {
    await session.keep();
    notify({ text: m.keptRun });
  };
  const offersKeeping = !isEmbedded && (isScenarioLink || (begun && !listed && origin !== 'suite'));
  return (
    <div className="provenance">
      {children}
      {run.claimedHash !== undefined && (
        <span>
          <strong data-verified={verified}>
            <Mark tone={verified ? 'met' : 'broken'}>{verified ? m.verified : m.notVerified}</Mark>
          </strong>{' '}
          {verified ? m.verifiedMeans : notes.notVerified(run.claimedHash.slice(0, 64))}
        </span>
      )}
      {run.recordedReward !== undefined && <RecordedReward run={run} final={final} />}
      {remarks.length > 0 && <span>{remarks.join(' ')}</span>}
      {edited && !isLog(run) && (
        <ActionButton className="link" action={() => session.startAgain()}>
          {m.startOnNewest}
        </ActionButton>
      )}
      {forkedFrom && begun && <a href={addressOf('compare', forkedFrom, run.id)}>{m.compareWithOriginal}</a>}
      {offersKeeping && (
        <ActionButton className="link" action={isScenarioLink ? () => keepScenarios(link) : keepRun}>
          {m.keep}
        </ActionButton>
      )}
    </div>
  );
}
