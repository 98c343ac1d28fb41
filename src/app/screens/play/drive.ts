import { stepRun } from '../../../core/play/loop.ts';
import { currentSettings, isMessage, type Run, type RunSettings } from '../../../core/run/events.ts';
import type { Activity, AgentMove, Players } from '../../../core/run/players.ts';
import { reopen } from '../../../core/run/reopen.ts';
import { castPlayers, type Role } from '../../../players/cast.ts';
import { engine } from '../../base/engine/engine.ts';
import { connectionFor, isReady } from '../../base/players/models.ts';
import { openModels } from '../dialogs.tsx';
import { reporting } from '../../base/ui/notices.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { choosePlayer, PERSON, withLocalModels } from './settings.ts';
import { commit, refresh, usePlay } from './store.ts';

const { getState: get, setState: set } = usePlay;

/** Scripts and rules answer at once, which is too fast to follow. */
const PACE_MS = 450;
let controller: AbortController | undefined;

const describe = (settings: RunSettings): string =>
  JSON.stringify(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

function withSettings(run: Run, settings: RunSettings): Run {
  if (describe(settings) === describe(currentSettings(run))) return run;
  if (!run.events.some(isMessage)) return { ...run, settings, events: [] };
  return { ...run, events: [...run.events, { type: 'settings', settings }] };
}

/** Makes one move, and gives whether there was one to make. */
async function move(signal: AbortSignal, own: Players | undefined, paced: boolean): Promise<boolean> {
  const { domain, flow } = await engine.replay(get().run!);
  signal.throwIfAborted();
  const role: Role = flow.end ? 'judge' : flow.next === 'customer' ? 'customer' : 'agent';
  const player = withLocalModels(get().settings)[role];
  if (player?.kind === 'model' && !isReady(role) && !own) {
    openModels();
    return false;
  }
  if (player && player.kind !== 'person') set({ moving: { role } });
  const watchable = paced && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (watchable && player && !['person', 'model'].includes(player.kind))
    await new Promise((resolve) => setTimeout(resolve, PACE_MS));
  signal.throwIfAborted();

  const run = withSettings(get().run!, withLocalModels(get().settings));
  const players = { ...(await castPlayers(run, domain, connectionFor)), ...own };
  const watch = (activity: Activity): void => void (signal.aborted || set({ moving: { role, activity } }));
  const next = await stepRun(engine, run, players, { signal, watch });
  signal.throwIfAborted();
  if (next !== run) await commit({ settings: next.settings, events: next.events, claimedHash: undefined });
  signal.throwIfAborted();
  set({ moving: undefined });
  return next !== run;
}

/** Makes one move, or moves until it is a person's turn. `own` makes the first in a player's place. */
export async function drive(how: 'play' | 'step', own?: Players): Promise<void> {
  if (get().driving || !get().run || isEmbedded) return;
  const { signal } = (controller = new AbortController());
  set({ driving: how, step: undefined, stopped: false, selection: undefined });
  await reporting(async () => {
    try {
      let moved = await move(signal, own, false);
      while (moved && get().driving === 'play') moved = await move(signal, undefined, true);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
  if (signal.aborted) return;
  set({ driving: undefined, moving: undefined });
  await refresh();
}

/** Lets the move under way finish. */
export function pause(): void {
  if (get().driving) set({ driving: 'pausing' });
}

/** Drops the move under way. */
export function stop(): void {
  controller?.abort();
  set(({ moving }) => ({ driving: undefined, moving: undefined, stopped: moving !== undefined }));
}

export async function resume(): Promise<void> {
  await commit(reopen(get().run!));
  await drive('play');
}

export async function sayAsCustomer(text: string): Promise<void> {
  choosePlayer('customer', PERSON);
  if (get().shown?.flow.end) await commit(reopen(get().run!));
  await drive('play', { customer: () => ({ text, by: PERSON }) });
}

export function actAsAgent(agentMove: AgentMove): Promise<void> {
  return drive('play', { agent: () => ({ ...agentMove, by: PERSON }) });
}

export async function endConversation(): Promise<void> {
  stop();
  await commit({ events: [...get().run!.events, { type: 'end', end: 'ENDED' }] });
  await drive('step');
}
