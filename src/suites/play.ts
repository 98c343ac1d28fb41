import type { Engine } from '../core/engine/engine.ts';
import { RehearsalError, toProblem, type Problem } from '../core/problem.ts';
import { currentSettings, totalUsage, type Run } from '../core/run/events.ts';
import { playRun } from '../core/play/loop.ts';
import type { Activity, Players, Role } from '../core/run/players.ts';
import type { ContextWarning, RunResult } from '../core/scorers/result.ts';
import { Unsent, type Throttle } from '../players/model/throttle.ts';
import { contextWarningOf } from './context-warning.ts';
import { inParallel } from './in-parallel.ts';
import { isHopeless, wrapped, type Around, type Pause } from './pause.ts';

export interface Scored {
  run: Run;
  result: RunResult;
  contextWarning?: ContextWarning;
}

/** `concurrency` and `tokenBudget` are read again and again, so a getter can change them while the suite plays. */
export interface SuiteOptions {
  concurrency: number;
  playersFor(run: Run): Promise<Players>;
  /** Once this many tokens are spent, no further run is started. Those under way finish. */
  tokenBudget?: number;
  /** The tokens that count against the budget from the start, those in the given runs' events included. */
  spent?: number;
  /** Stops at once. What the unfinished runs have said has been through `onStep`. */
  signal?: AbortSignal;
  /** Stops gently: nothing more is asked of a model or a program's agent, and what has been asked is awaited. */
  winddown?: AbortSignal;
  /** That of the suite's connections. It is closed on a pause or a winddown, so that no retry is sent either. */
  throttle?: Throttle;
  onStep?(run: Run): unknown;
  /** A run that was under way when the suite stopped or paused, as it stands. */
  onLeft?(run: Run, index: number): unknown;
  onDone?(scored: Scored, index: number): unknown;
  /**
   * With this, a provider that would fail every run pauses the suite, which winds down. Without it, each run that
   * needs that provider ends in the same error, with no further request.
   */
  onPause?(pause: Pause): unknown;
  watch?(activity: Activity): void;
}

export const tokensIn = (run: Run): number => {
  const { input, output } = totalUsage(run.events);
  return input + output;
};

const dated = (run: Run): Run => ({ ...run, date: new Date().toISOString() });

export async function scoreWithWarning(engine: Engine, run: Run): Promise<Scored> {
  const contextWarning = await contextWarningOf(engine, run);
  return { ...(await engine.score(run)), contextWarning };
}

export const endedInError = (run: Run, problem: Problem): Run =>
  dated({ ...run, events: [...run.events, { type: 'end', end: 'ERROR', problem }] });

/** Whether a role's moves may cost money. */
const isPaid = (run: Run, role: Role): boolean =>
  ['model', 'function'].includes(currentSettings(run)[role]?.kind ?? '');

/** Plays runs side by side, each in a world of its own, from wherever their events stand. */
export async function playSuite(engine: Engine, runs: readonly Run[], options: SuiteOptions): Promise<void> {
  const { signal, winddown, throttle, watch, onPause } = options;
  let { spent = 0 } = options;
  let unfinished = runs.length;
  let paused = false;
  const lost = new Map<Role, Problem>();
  const isStopping = (): boolean => paused || !!winddown?.aborted;

  const playOne = async (start: Run, index: number): Promise<void> => {
    let run = start;
    // Each run has a signal of its own. Node takes many listeners on one for a leak, and warns.
    const leaving = new AbortController();
    const ownSignal = AbortSignal.any(signal ? [signal, leaving.signal] : [leaving.signal]);
    const giveUp = async (role: Role, problem: Problem): Promise<void> => {
      if (!onPause) return void lost.set(role, problem);
      leaving.abort();
      if (paused) return;
      paused = true;
      throttle?.close();
      await onPause({ role, problem, runId: run.id });
    };
    const guarded: Around = async (role, move) => {
      if (lost.has(role)) throw new RehearsalError(lost.get(role)!);
      try {
        if (isStopping() && isPaid(run, role)) throw new Unsent();
        return await move();
      } catch (error) {
        if (error instanceof Unsent) leaving.abort();
        else if (isHopeless(error, unfinished > 1)) await giveUp(role, toProblem(error));
        throw error;
      }
    };
    const onStep = (next: Run): unknown => {
      spent += tokensIn(next) - tokensIn(run);
      run = dated(next);
      return options.onStep?.(run);
    };
    let players: Players | undefined;
    try {
      players = await options.playersFor(run);
      await playRun(engine, run, wrapped(players, guarded), { signal: ownSignal, watch, onStep });
    } catch (error) {
      if (ownSignal.aborted) {
        engine.close(run.id);
        return void (await options.onLeft?.(run, index));
      }
      run = endedInError(run, toProblem(error));
    } finally {
      players?.close?.();
    }
    unfinished -= 1;
    const scored = await scoreWithWarning(engine, run);
    await options.onDone?.(scored, index);
  };

  const closeThrottle = (): void => throttle?.close();
  const goOn = (): boolean => !signal?.aborted && !isStopping() && spent < (options.tokenBudget ?? Infinity);
  winddown?.addEventListener('abort', closeThrottle);
  await inParallel(runs, () => options.concurrency, playOne, goOn).finally(() =>
    winddown?.removeEventListener('abort', closeThrottle),
  );
}

export function scoreRuns(
  engine: Engine,
  runs: readonly Run[],
  onDone: (scored: Scored, index: number) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  return inParallel(
    runs,
    engine.lanes,
    async (run, index) => onDone(await engine.score(run), index),
    () => !signal?.aborted,
  );
}
