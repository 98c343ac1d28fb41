import type { DomainInfo, DomainRef } from '../domain/domain.ts';
import type { Json, JsonObject } from '../json.ts';
import { toProblem } from '../problem.ts';
import type { MessageEvent, Run } from '../run/events.ts';
import type { Replayed } from '../run/replayed.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { erroredResult, type RunResult } from '../scorers/result.ts';
import type { Wording } from '../strength/ideal.ts';
import type { Strength } from '../strength/types.ts';
import type { RunView } from '../view/view.ts';
import type { Grid } from './host.ts';
import type { RunWork } from './mirror.ts';
import { Pool, type PoolOptions } from './pool.ts';
import type { Connect } from './protocol.ts';
import { TimedOut } from './supervisor.ts';

export type Viewed = Replayed & { view: RunView };

/** Requests for each thread: enough to keep it busy, and few enough that others do not wait long behind them. */
const LANES_A_THREAD = 4;

function markTimedOut(run: Run, error: unknown): Run {
  if (!(error instanceof TimedOut) || !error.place) throw error;
  const event = run.events[error.place.event] as MessageEvent;
  const calls = event.calls.with(error.place.call, { ...event.calls[error.place.call]!, timedOut: true });
  return { ...run, events: run.events.with(error.place.event, { ...event, calls }) };
}

/**
 * Replay and the built-in scorers, behind an asynchronous interface of plain data. Every method takes the whole run,
 * and only what is new in it crosses to its thread. When a thread is lost, the next call rebuilds what it needs.
 *
 * A call that passes its time limit is marked in the run that comes back, so store that one.
 */
export class Engine {
  /** How many requests bulk work should keep under way. */
  readonly lanes: number;
  private readonly pool: Pool;

  constructor(connect: Connect, options: PoolOptions = {}) {
    this.pool = new Pool(connect, options);
    this.lanes = this.pool.size * LANES_A_THREAD;
  }

  /** For a run that is under way, give its `oldArithmetic` too: its domain may not load without. */
  describe(domain: DomainRef, oldArithmetic?: boolean): Promise<DomainInfo> {
    return this.pool.first.attempt((mirror) => mirror.load({ domain, oldArithmetic }).info);
  }

  /** The results of a run's calls, and whose move it is. The run stays open until `close`. */
  async replay(run: Run): Promise<Replayed> {
    return (await this.withRun(run, async () => {}))[0];
  }

  /** All that is known of a run after `step` events, by default all of them. */
  async view(run: Run, step = Infinity): Promise<Viewed> {
    const [replayed, view] = await this.withRun(run, (thread) =>
      thread.ask('view', run.id, Math.min(step, run.events.length)),
    );
    return { ...replayed, view };
  }

  /** Scores a run and leaves it closed. One that cannot be replayed gets an `error` result, not an exception. */
  async score(run: Run): Promise<{ run: Run; result: RunResult }> {
    try {
      const result = this.pool.holderOf(run.id) ? undefined : await this.scoreInOneGo(run);
      if (result) return { run, result };
      const [replayed, stepwise] = await this.withRun(run, (thread) => thread.ask('result', run.id));
      return { run: replayed.run, result: stepwise };
    } catch (error) {
      return { run, result: erroredResult(toProblem(error)) };
    } finally {
      this.close(run.id);
    }
  }

  /** The values at some paths after `step` events. The empty path is the whole snapshot. */
  async read(run: Run, step: number, paths: string[]): Promise<(Json | undefined)[]> {
    return (await this.withRun(run, (thread) => thread.ask('read', run.id, step, paths)))[1];
  }

  /** Runs one SQL statement on a copy of the database as it was after `step` events. */
  async query(run: Run, step: number, sql: string, params?: JsonObject): Promise<Grid> {
    return (await this.withRun(run, (thread) => thread.ask('query', run.id, step, sql, params)))[1];
  }

  /** Plays a scenario's reference and its mutants, to learn what the scenario can catch. */
  async check(domain: DomainRef, scenario: Scenario, wording: Wording, { mutants = true } = {}): Promise<Strength> {
    const { checkOn } = await import('./checking.ts');
    return checkOn(this.pool, { domain, scenario, wording }, mutants);
  }

  /** Frees a run's database. */
  close(id: string): void {
    this.pool.holderOf(id)?.mirror?.close(id);
  }

  /** Ends the threads, and fails what is waiting on them. A later call starts another. */
  dispose(): void {
    this.pool.dispose();
  }

  /** It gives nothing if a call hangs: only an open run tells which call that is. */
  private async scoreInOneGo(run: Run): Promise<RunResult | undefined> {
    const { scenario, settings, events } = run;
    try {
      return await this.pool
        .freest(run)
        .attempt((mirror) =>
          mirror.withDomain(run, (handle) => mirror.thread.ask('score', handle, scenario, settings, events)),
        );
    } catch (error) {
      if (error instanceof TimedOut && error.problem.code === 'call_timeout') return undefined;
      throw error;
    }
  }

  private async withRun<Value>(run: Run, work: RunWork<Value>): Promise<[Replayed, Value]> {
    try {
      return await (this.pool.holderOf(run.id) ?? this.pool.freest(run)).attempt((mirror) => mirror.withRun(run, work));
    } catch (error) {
      return this.withRun(markTimedOut(run, error), work);
    }
  }
}
