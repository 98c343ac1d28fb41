import { stepRun } from '../../core/play/loop.ts';
import type { Run } from '../../core/run/events.ts';
import type { Activity, Players, Role } from '../../core/run/players.ts';
import { sameSettings, withJudge, withSettings } from '../../core/run/settings.ts';
import { castPlayers } from '../../players/cast.ts';
import { playerKey, withLocalModels } from '../base/players/choices.ts';
import type { SessionParts, SessionState } from './state.ts';

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => resolve(clearTimeout(timer)));
  });
}

/** A person's move, to make in a player's place when that side's turn comes. */
export interface OwnMove {
  players: Players;
  /** Called when it has entered the run. */
  onMade?(): void;
}

/** Asks the players for their moves, one at a time. */
export class Driver {
  private readonly parts: SessionParts;
  private readonly commit: (change: Partial<Run>) => Promise<void>;
  private stopping = new AbortController();

  constructor(parts: SessionParts, commit: (change: Partial<Run>) => Promise<void>) {
    this.parts = parts;
    this.commit = commit;
  }

  /** Makes one move, or moves until it is a person's turn. `first` changes the run before that. */
  async drive(how: 'play' | 'step', { own, first }: { own?: OwnMove; first?: Partial<Run> } = {}): Promise<void> {
    const { store } = this.parts;
    if (store.getState().driving || !store.getState().open) return;
    const { signal } = (this.stopping = new AbortController());
    store.setState({ driving: how, step: undefined, stopped: false, selection: undefined });
    try {
      if (first) await this.commit(first);
      for (let moves = 0; !signal.aborted; moves++) {
        const role = await this.move(signal, own, moves > 0);
        if (role && own?.players[role]) own = undefined;
        // The judge's answer belongs to the last step.
        const { driving, shown } = store.getState();
        if (!role || (driving !== 'play' && shown?.final.judging !== 'awaited')) break;
      }
    } finally {
      if (!signal.aborted) store.setState({ driving: undefined, moving: undefined });
    }
  }

  /** Lets the move under way finish. */
  pause(): void {
    if (this.parts.store.getState().driving) this.parts.store.setState({ driving: 'pausing' });
  }

  /** Drops the move under way. */
  stop(): void {
    this.stopping.abort();
    this.parts.store.setState(({ moving }) => ({
      driving: undefined,
      moving: undefined,
      stopped: moving !== undefined,
    }));
  }

  /** Makes one move, and gives whose it was. There is none once the run is over, stopped, or waits for a person. */
  private async move(stop: AbortSignal, own: OwnMove | undefined, paced: boolean): Promise<Role | undefined> {
    const { store, engine } = this.parts;
    const { flow } = await engine.replay(store.getState().open!.run);
    const role: Role = flow.end ? 'judge' : flow.next === 'customer' ? 'customer' : 'agent';
    const isOwn = own?.players[role] !== undefined;
    while (!stop.aborted) {
      const { settings } = store.getState();
      const outdated = new AbortController();
      const signal = AbortSignal.any([stop, outdated.signal]);
      // A move is asked for afresh when its player is replaced, and a retry when any setting has changed.
      const stopWatching = store.subscribe((now) => {
        const replaced = role !== 'judge' && playerKey(now.settings[role]) !== playerKey(settings[role]);
        if (replaced) outdated.abort();
        else if (retryOf(now) && !sameSettings(now.settings, settings)) outdated.abort();
        if (replaced && now.moving) store.setState({ moving: undefined });
      });
      const change = await this.ask(role, isOwn ? own.players : undefined, paced, signal)
        .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)))
        .finally(stopWatching);
      if (signal.aborted) continue;
      if (!change) return undefined;
      const committing = this.commit(change);
      if (isOwn) own.onMade?.();
      await committing;
      if (!stop.aborted) store.setState({ moving: undefined });
      return role;
    }
    return undefined;
  }

  private async ask(
    role: Role,
    own: Players | undefined,
    paced: boolean,
    signal: AbortSignal,
  ): Promise<Partial<Run> | undefined> {
    const { store, engine, models, paceMs } = this.parts;
    const settings = withLocalModels(store.getState().settings, models);
    const player = own ? undefined : settings[role];
    if (player?.kind === 'model' && !models?.isReady(role)) return void models?.askFor(role);
    if (player && player.kind !== 'person') {
      const retryAt = retryOf(store.getState())?.at;
      if (!retryAt) store.setState({ moving: { role } });
      const delay = retryAt ? retryAt - Date.now() : paced && player.kind !== 'model' ? paceMs?.() : 0;
      if (delay) await wait(delay, signal);
    }
    signal.throwIfAborted();
    const run = withSettings(store.getState().open!.run, settings);
    const cast = await castPlayers(run, await engine.describe(run.domain, run.oldArithmetic), (...named) =>
      models!.connectionFor(...named),
    );
    const watch = (activity: Activity): void => void (signal.aborted || store.setState({ moving: { role, activity } }));
    // The players that are chosen for a next move had no part in a run that is over.
    const stepped = role === 'judge' ? withJudge(store.getState().open!.run, settings.judge) : run;
    const next = await stepRun(engine, stepped, { ...cast, ...own }, { signal, watch });
    return next === stepped ? undefined : { settings: next.settings, events: next.events, claimedHash: undefined };
  }
}

function retryOf({ moving }: SessionState): { at: number } | undefined {
  return moving?.activity?.type === 'retry' ? moving.activity : undefined;
}
