// The drafts under way in this tab, by the domain that each is for. One goes on while the user looks elsewhere.
import { create } from 'zustand';
import { Engine } from '../../../core/engine/engine.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { Activity } from '../../../core/run/players.ts';
import type { Draft } from '../../../drafting/draft.ts';
import { prove, type Proof } from '../../../drafting/proof.ts';
import { writeDraft } from '../../../drafting/write.ts';
import { connectModel } from '../../../players/model/connect.ts';
import { connectWorker } from '../../base/engine/engine.ts';
import { connectionFor, modelOf } from '../../base/players/models.ts';
import { onChangeElsewhere, recall, remember } from '../../base/storage/local.ts';
import { presence } from '../../base/tabs/page-presence.ts';
import { forgetTyped } from '../../base/ui/use-typed.ts';
import { keep, type Kept } from './keep.ts';
import type { Target } from './target.ts';

export interface Job {
  draft: Draft;
  kept?: Kept;
  proof?: Proof;
  /** The domain that `proof` was made on. */
  target?: Target;
  /** Set while this tab has a model write it, or only proves it. */
  work?: { stop(): void; isWriting: boolean; activity?: Activity | 'proving' };
  problem?: Problem;
}

/** Its key in Web Storage, and the token of the tab that has it written. */
export const storedAt = (place: string): string => `drafting.${place}`;

export const wishBox = (place: string): string => `wish ${place}`;

export const useJobs = create<Record<string, Job | undefined>>(() => ({}));

/** What was paid for is stored with each change, so that a reload loses none of it. */
export function setJob(place: string, job: Job | undefined): void {
  const old = useJobs.getState()[place];
  useJobs.setState({ [place]: job });
  if (job?.draft !== old?.draft || job?.kept !== old?.kept)
    remember(storedAt(place), job?.kept ? undefined : job?.draft);
}

// This tab follows what another does with a draft, so that none is paid for or kept twice.
onChangeElsewhere((key) => {
  const place = /^drafting\.(.+)/.exec(key)?.[1];
  if (place === undefined || useJobs.getState()[place]?.work?.isWriting) return;
  useJobs.getState()[place]?.work?.stop();
  const draft = recall<Draft>(storedAt(place));
  useJobs.setState({ [place]: draft && { draft } });
});

const change = (place: string, part: Partial<Job>): void => setJob(place, { ...useJobs.getState()[place]!, ...part });

/** It has a thread of its own, so that a seed which never ends holds nothing else up. */
async function working(
  place: string,
  isWriting: boolean,
  work: (engine: Engine, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (useJobs.getState()[place]?.work) return;
  const [engine, controller] = [new Engine(connectWorker), new AbortController()];
  const stop = (): void => controller.abort();
  change(place, { problem: undefined, work: { stop, isWriting, activity: 'proving' } });
  try {
    await work(engine, controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) change(place, { problem: toProblem(error) });
  } finally {
    engine.dispose();
    if (useJobs.getState()[place]?.work?.stop === stop) change(place, { work: undefined });
  }
}

/** Brings back a stored draft, and proves a waiting one again if its domain has changed. It asks no model. */
export async function openJob(place: string, target?: Target): Promise<void> {
  const job = useJobs.getState()[place];
  const draft = job?.draft ?? recall<Draft>(storedAt(place));
  if (!draft || job?.kept || (job?.proof && job.target?.stored?.revision === target?.stored?.revision)) return;
  if (!job) setJob(place, { draft });
  await working(place, false, async (engine, signal) => {
    const proof = await prove(engine, draft, target, signal);
    if (!signal.aborted) change(place, { proof, target });
  });
}

export async function keepJob(place: string): Promise<void> {
  const { draft, proof, target, kept } = useJobs.getState()[place]!;
  if (kept) return;
  change(place, { kept: await keep(proof!, target) });
  forgetTyped(wishBox(place), draft.wish);
}

export const isSound = ({ loaded, scenarios }: Proof): boolean =>
  loaded !== undefined && scenarios.every(({ scenario }) => scenario);

/** A new domain that ends sound is kept unasked, since it overwrites nothing. */
async function write(place: string, target: Target | undefined, engine: Engine, signal: AbortSignal): Promise<void> {
  const show = (activity?: Activity | 'proving'): void =>
    change(place, { work: { ...useJobs.getState()[place]!.work!, activity } });
  const model = connectModel(connectionFor('agent', modelOf('agent')));
  const { proof } = await writeDraft(engine, model, useJobs.getState()[place]!.draft, {
    base: target,
    signal,
    watch: show,
    onStep(draft, proved) {
      change(place, { draft, ...(proved && { proof: proved, target }) });
      show(proved ? undefined : 'proving');
    },
  });
  if (!target && isSound(proof) && proof.scenarios.length > 0) await keepJob(place);
}

/** Has the model go on with a draft, unless another tab is doing that. */
export function writeJob(place: string, target?: Target): Promise<void> {
  return working(place, true, async (engine, signal) => {
    if (await presence.isHeld(storedAt(place))) return;
    const letGo = await presence.hold(storedAt(place));
    await write(place, target, engine, signal).finally(letGo);
  });
}
