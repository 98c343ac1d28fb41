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
import { Mirror, type RunWork } from './mirror.ts';
import type { Connect } from './protocol.ts';
import { Interrupted, TimedOut, type TimeLimits } from './supervisor.ts';

export type Viewed = Replayed & { view: RunView };

const MAX_INTERRUPTIONS = 3;

function markTimedOut(run: Run, error: unknown): Run {
  if (!(error instanceof TimedOut) || !error.place) throw error;
  const event = run.events[error.place.event] as MessageEvent;
  const calls = event.calls.with(error.place.call, { ...event.calls[error.place.call]!, timedOut: true });
  return { ...run, events: run.events.with(error.place.event, { ...event, calls }) };
}

/**
 * Replay and the built-in scorers, behind an asynchronous interface of plain data. Every method takes the whole run,
 * and only what is new in it crosses to the thread. When the thread is lost, the next call rebuilds what it needs.
 *
 * A call that passes its time limit is marked in the run that comes back, so store that one.
 */
export class Engine {
  private readonly connect: Connect;
  private readonly limits: TimeLimits | undefined;
  private mirror: Mirror | undefined;
  private timeouts = 0;
  private disposals = 0;
  private underWay = 0;

  constructor(connect: Connect, limits?: TimeLimits) {
    this.connect = connect;
    this.limits = limits;
  }

  /** For a run that is under way, give its `oldArithmetic` too: its domain may not load without. */
  describe(domain: DomainRef, oldArithmetic?: boolean): Promise<DomainInfo> {
    return this.attempt((mirror) => mirror.load({ domain, oldArithmetic }).info);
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
      if (this.mirror?.holds(run.id)) {
        const [replayed, result] = await this.withRun(run, (thread) => thread.ask('result', run.id));
        return { run: replayed.run, result };
      }
      return await this.marking(run, (mirror, marked) =>
        mirror.withDomain(run, async (handle) => ({
          run: marked,
          result: await mirror.thread.ask('score', handle, run.scenario, run.settings, marked.events),
        })),
      );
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
  check(domain: DomainRef, scenario: Scenario, wording: Wording, { mutants = true } = {}): Promise<Strength> {
    return this.attempt((mirror) =>
      mirror.withDomain({ domain }, (handle) => mirror.thread.ask('check', handle, scenario, wording, mutants)),
    );
  }

  /** Frees a run's database. */
  close(id: string): void {
    this.mirror?.close(id);
  }

  /** Ends the thread, and fails what is waiting on it. A later call starts another. */
  dispose(): void {
    this.disposals += 1;
    this.mirror?.thread.stop();
    this.mirror = undefined;
  }

  private withRun<Value>(run: Run, work: RunWork<Value>): Promise<[Replayed, Value]> {
    return this.marking(run, (mirror, marked) => mirror.withRun(marked, work));
  }

  private async marking<Value>(run: Run, work: (mirror: Mirror, run: Run) => Promise<Value>): Promise<Value> {
    try {
      return await this.attempt((mirror) => work(mirror, run));
    } catch (error) {
      return this.marking(markTimedOut(run, error), work);
    }
  }

  private async attempt<Value>(work: (mirror: Mirror) => Promise<Value>): Promise<Value> {
    const [timeoutsBefore, disposalsBefore] = [this.timeouts, this.disposals];
    for (let interruptions = 1; ; interruptions++) {
      if (!this.mirror?.thread.alive) this.mirror = new Mirror(this.connect, this.limits);
      this.underWay += 1;
      try {
        return await work(this.mirror);
      } catch (error) {
        if (error instanceof TimedOut) this.timeouts += 1;
        // Others' timeouts cannot go on for ever, so only crashes count towards giving up.
        const crashes = interruptions - (this.timeouts - timeoutsBefore);
        if (!(error instanceof Interrupted) || crashes > MAX_INTERRUPTIONS || this.disposals > disposalsBefore)
          throw error;
      } finally {
        if (--this.underWay === 0) this.mirror?.unloadOldest();
      }
    }
  }
}
