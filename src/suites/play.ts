import type { Engine } from '../core/engine/engine.ts';
import { toProblem } from '../core/problem.ts';
import { totalUsage, type Run } from '../core/run/events.ts';
import { playRun } from '../core/play/loop.ts';
import type { Activity, Players } from '../core/run/players.ts';
import type { ContextWarning, RunResult } from '../core/scorers/result.ts';
import { contextWarningOf } from './context-warning.ts';
import { pausing, type Pause } from './pause.ts';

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
  onStep?(run: Run): unknown;
  onDone?(scored: Scored, index: number): unknown;
  /**
   * With this, a provider that would fail every run pauses the suite: no further run is started, and each that meets
   * the trouble is left as it stood. Without it, they end in errors.
   */
  onPause?(pause: Pause): unknown;
  watch?(activity: Activity): void;
}

/** How often work that waits looks whether its limits have been raised. */
const RECHECK_MS = 100;

/** Calls `work` for each item, at most `limit` at a time, for as long as `goOn` allows. Both may change meanwhile. */
export function inParallel<Item>(
  items: readonly Item[],
  limit: number | (() => number),
  work: (item: Item, index: number) => Promise<unknown>,
  goOn = (): boolean => true,
): Promise<void> {
  let recheck: ReturnType<typeof setInterval>;
  return new Promise<void>((resolve, reject) => {
    let next = 0;
    let running = 0;
    const finished = (): void => {
      running -= 1;
      fill();
    };
    const failed = (error: unknown): void => {
      next = items.length;
      reject(error);
    };
    const fill = (): void => {
      while (next < items.length && running < Math.max(1, typeof limit === 'number' ? limit : limit()) && goOn()) {
        const index = next++;
        running += 1;
        work(items[index]!, index).then(finished).catch(failed);
      }
      if (running === 0) resolve();
    };
    recheck = setInterval(fill, RECHECK_MS);
    fill();
  }).finally(() => clearInterval(recheck));
}

const tokensIn = (run: Run): number => {
  const { input, output } = totalUsage(run.events);
  return input + output;
};

const dated = (run: Run): Run => ({ ...run, date: new Date().toISOString() });

export async function scoreWithWarning(engine: Engine, run: Run): Promise<Scored> {
  const contextWarning = await contextWarningOf(engine, run);
  return { ...(await engine.score(run)), contextWarning };
}

/** Plays runs side by side, each in a world of its own, from wherever their events stand. */
export async function playSuite(engine: Engine, runs: readonly Run[], options: SuiteOptions): Promise<void> {
  const { signal, watch } = options;
  let { spent = 0 } = options;
  let paused = false;
  const playOne = async (start: Run, index: number): Promise<void> => {
    let run = start;
    // Each run has a signal of its own. Node takes many listeners on one for a leak, and warns.
    const halting = new AbortController();
    const ownSignal = AbortSignal.any(signal ? [signal, halting.signal] : [halting.signal]);
    const halt = async (pause: Pause): Promise<void> => {
      const isFirst = !paused;
      paused = true;
      halting.abort();
      if (isFirst) await options.onPause!({ ...pause, runId: run.id });
    };
    const onStep = (next: Run): unknown => {
      spent += tokensIn(next) - tokensIn(run);
      run = dated(next);
      return options.onStep?.(run);
    };
    let players: Players | undefined;
    try {
      players = await options.playersFor(run);
      await playRun(engine, run, options.onPause ? pausing(players, halt) : players, {
        signal: ownSignal,
        watch,
        onStep,
      });
    } catch (error) {
      if (ownSignal.aborted) return engine.close(run.id);
      run = dated({ ...run, events: [...run.events, { type: 'end', end: 'ERROR', problem: toProblem(error) }] });
    } finally {
      players?.close?.();
    }
    const scored = await scoreWithWarning(engine, run);
    await options.onDone?.(scored, index);
  };
  const goOn = (): boolean => !signal?.aborted && !paused && spent < (options.tokenBudget ?? Infinity);
  await inParallel(runs, () => options.concurrency, playOne, goOn);
}

/** Enough to keep the engine's thread busy, and few enough that other requests do not wait long behind them. */
export const SCORING_LANES = 4;

export function scoreRuns(
  engine: Engine,
  runs: readonly Run[],
  onDone: (scored: Scored, index: number) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  return inParallel(
    runs,
    SCORING_LANES,
    async (run, index) => onDone(await engine.score(run), index),
    () => !signal?.aborted,
  );
}
