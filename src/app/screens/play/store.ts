import { create } from 'zustand';
import type { Viewed } from '../../../core/engine/engine.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { newId, type Author, type Run, type RunSettings } from '../../../core/run/events.ts';
import type { Activity } from '../../../core/run/players.ts';
import type { Replayed } from '../../../core/run/replayed.ts';
import type { Mode } from '../../../core/scenario/scenario.ts';
import type { RunView } from '../../../core/view/view.ts';
import type { Panel } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import type { Role } from '../../../players/cast.ts';
import { engine } from '../../base/engine/engine.ts';
import { notify } from '../../base/ui/notices.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { saveOutcome, saveRuns } from '../../base/storage/runs.ts';
import { currentLang } from '../../base/ui/language.ts';

/** The run as the engine last saw it. Everything on screen is drawn from this, so the panels always agree. */
export interface Shown extends Replayed {
  /** At the step that the slider is on. For a moment after a run opens, its hashes are empty. */
  view: RunView;
  /** At the last step. */
  final: RunView;
}

export interface Selection {
  event?: number;
  call?: number;
  path?: string;
  /** The kind of the finding that was clicked. */
  kind?: string;
}

export interface PlayState {
  run?: Run;
  /** A run from a link or a suite is never changed: going on with it makes a copy. */
  borrowed: boolean;
  /** It is an earlier conversation under a scenario that has been edited since. */
  rescored?: boolean;
  /** The stored run that it was just forked from. */
  forkedFrom?: string;
  shown?: Shown;
  /** Why there is nothing to show. */
  problem?: Problem;
  /** Absent at the last step. */
  step?: number;
  /** For the next move. They enter the run when it is made. */
  settings: RunSettings;
  /** Who played a role before a person took it over. */
  relieved: Partial<Record<Role, Author>>;
  driving?: 'play' | 'step' | 'pausing';
  /** Set while a player is at work. */
  moving?: { role: Role; activity?: Activity };
  /** The last move was stopped before it was whole. */
  stopped?: boolean;
  selection?: Selection;
  /** The trajectory mode on show, if not the scenario's. */
  mode?: Mode;
  panel?: Panel;
  presenting: boolean;
}

export const usePlay = create<PlayState>(() => ({
  borrowed: false,
  settings: { customer: { kind: 'script' }, agent: { kind: 'rules', name: 'careless' }, lang: 'en' },
  relieved: {},
  presenting: false,
}));
const { getState: get, setState: set } = usePlay;

async function show(): Promise<void> {
  const { run, step, shown } = get();
  if (!run || (shown?.run === run && shown.view.step === (step ?? run.events.length))) return;
  try {
    const showEarly = (viewed: Viewed): void =>
      void (get().run === run && set({ shown: { ...viewed, final: viewed.view } }));
    const replayed = await engine.view(run, step, shown || step !== undefined ? undefined : showEarly);
    const isLast = replayed.view.step === run.events.length;
    const final = isLast ? replayed.view : shown?.run === run ? shown.final : (await engine.view(replayed.run)).view;
    if (get().run !== run) return;
    set({ run: replayed.run, shown: { ...replayed, final }, problem: undefined });
    if (shown?.run === run || get().borrowed || run.events.length === 0) return;
    if (replayed.run !== run) await saveRuns([replayed.run]);
    void saveOutcome(run.id, final);
  } catch (error) {
    if (get().run === run) set({ shown: undefined, problem: toProblem(error) });
  }
}

let showing = Promise.resolve();

/** Brings the panels up to date. Requests that pile up, as from a dragged slider, find nothing left to do. */
export function refresh(): Promise<void> {
  return (showing = showing.then(show));
}

function moveTo(run: Run): void {
  engine.close(get().run!.id);
  set({ run, borrowed: false, rescored: false });
  if (useRoute.getState().path[0] === 'play') go(['play', run.id], { replace: !useRoute.getState().link });
}

/** Changes the open run, saves it, and shows it. */
export async function commit(change: Partial<Run>): Promise<void> {
  const run = { ...get().run!, ...change };
  if (get().borrowed && change.events) moveTo(asCopy(run));
  else set({ run });
  const saved = get().run!;
  if (!get().borrowed && saved.events.length > 0 && !(await saveRuns([saved])) && get().run?.id === saved.id) {
    moveTo(asCopy(get().run!));
    notify({ text: playMessages[currentLang()].savedAsCopy });
    await saveRuns([get().run!]);
  }
  await refresh();
}

/** A run that goes on elsewhere no longer stands for its origin's claim, reward or trial. */
export function asCopy({ domain, scenario, settings, events }: Run): Run {
  return { id: newId(), domain, scenario, settings, events };
}

export function rewind(step: number): void {
  const last = get().run?.events.length ?? 0;
  set({ step: step >= last ? undefined : Math.max(0, step), selection: undefined });
  void refresh();
}

export function select({ event, call, path, kind }: Selection): void {
  set({ selection: { event, call, path, kind } });
}
