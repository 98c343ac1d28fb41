import type { ReactNode } from 'react';
import { REPAIRS } from '../../../drafting/draft.ts';
import { soundScenarios } from '../../../drafting/proof.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { formatRoute } from '../../base/routes/address.ts';
import { addressOf } from '../../base/routes/route.ts';
import { ownSetKey } from '../../base/storage/sets.ts';
import { useIsHeld } from '../../base/tabs/page-presence.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { isSound, keepJob, setJob, storedAt, useJobs, writeJob, type Job } from './jobs.ts';
import type { Target } from './target.ts';
import { WithModel } from './WishForm.tsx';

type Messages = (typeof draftingMessages)['en'];

function statusOf({ draft: { stage, replies, begun }, work, kept, proof }: Job, m: Messages): string {
  if (kept) return m.kept(kept.name, kept.scenarios);
  if (work)
    return work.activity === 'proving' || !stage
      ? m.proving
      : `${replies > 0 ? m.repairing(replies, REPAIRS) : m.stages[stage]}…`;
  return stage ? m.stopped : begun && proof && isSound(proof) ? m.sound : m.unsound;
}

/** The wish, how far its draft has come, and what can be done with it. */
export function Progress({ place, job, target }: { place: string; job: Job; target?: Target }): ReactNode {
  const m = useMessages(draftingMessages);
  const shell = useMessages(shellMessages);
  const { draft, work, kept, proof, problem } = job;
  const activity = typeof work?.activity === 'object' ? work.activity : undefined;
  const isElsewhere = useIsHeld(work?.isWriting || kept ? undefined : storedAt(place));
  const canKeep = proof?.loaded && (draft.edits.length > 0 || soundScenarios(proof).length > 0);
  const discard = (): void => {
    setJob(place, undefined);
    const undo = (): void => void (useJobs.getState()[place] ?? setJob(place, job));
    notify({ text: m.discarded, action: { label: shell.undo, run: undo } });
  };
  return (
    <section className="card stack wish" aria-label={m.progress}>
      <blockquote className="plain" tabIndex={0}>
        {draft.wish}
      </blockquote>
      <div className="row">
        <b role="status">{isElsewhere ? m.elsewhere : statusOf(job, m)}</b>
        <span className="muted grow">
          {activity?.type === 'text' && m.received(activity.text.length + (activity.reasoning?.length ?? 0))}
        </span>
        <span className="muted">{m.spent(draft.requests, draft.repairs, draft.usage.input + draft.usage.output)}</span>
      </div>
      <ProblemNote problem={problem ?? (activity?.type === 'retry' ? activity.problem : undefined)} />
      {draft.unread && <ProblemNote problem={draft.unread}>{m.unread}</ProblemNote>}
      <div className="row">
        {work || isElsewhere ? (
          work?.isWriting && (
            <ActionButton key="stop" action={work.stop}>
              {m.stop}
            </ActionButton>
          )
        ) : kept ? (
          <>
            {kept.set && (
              <a className="button primary" href={formatRoute(['scenarios'], { set: ownSetKey(kept.set) })}>
                {m.openScenarios}
              </a>
            )}
            <a className="button" href={addressOf('domains', kept.id)}>
              {m.openDomain}
            </a>
            <ActionButton key="another" className="link" action={() => setJob(place, undefined)}>
              {m.another}
            </ActionButton>
          </>
        ) : (
          <>
            {draft.stage && (
              <WithModel>
                <ActionButton className="primary" action={() => void writeJob(place, target)}>
                  {m.resume}
                </ActionButton>
              </WithModel>
            )}
            {canKeep && (
              <ActionButton className={draft.stage ? undefined : 'primary'} action={() => keepJob(place)}>
                {target && isSound(proof) ? m.accept : m.keep}
              </ActionButton>
            )}
            <ActionButton className="link" action={discard}>
              {m.discard}
            </ActionButton>
          </>
        )}
      </div>
    </section>
  );
}
