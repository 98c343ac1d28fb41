import { Mirror } from './mirror.ts';
import type { Connect } from './protocol.ts';
import { Interrupted, TimedOut, type TimeLimits } from './supervisor.ts';

const MAX_INTERRUPTIONS = 3;

/** One thread of an engine. When it is lost, another takes its place, and the work is tried again there. */
export class Thread {
  mirror: Mirror | undefined;
  underWay = 0;
  /** How many pieces of work it has been given. */
  served = 0;
  /** When it last ran out of work. */
  idleAt = -Infinity;
  private readonly connect: Connect;
  private readonly limits: TimeLimits | undefined;
  private timeouts = 0;
  private disposals = 0;

  constructor(connect: Connect, limits?: TimeLimits) {
    this.connect = connect;
    this.limits = limits;
  }

  /** Ends the thread, and fails what is waiting on it. Later work starts another. */
  dispose(): void {
    this.disposals += 1;
    this.mirror?.thread.stop();
    this.mirror = undefined;
  }

  async attempt<Value>(work: (mirror: Mirror) => Promise<Value>): Promise<Value> {
    const [timeoutsBefore, disposalsBefore] = [this.timeouts, this.disposals];
    this.served += 1;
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
        if (--this.underWay === 0) {
          this.idleAt = performance.now();
          this.mirror?.unloadOldest();
        }
      }
    }
  }
}
