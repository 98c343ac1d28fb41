import { LIMITS } from '../limits.ts';
import { RehearsalError } from '../problem.ts';
import type { CallPlace } from '../run/played-call.ts';
import type { Host } from './host.ts';
import type { Busy, Connect, Method, Port, Reply } from './protocol.ts';

/** The thread was replaced while this request waited, through no fault of the request. */
export class Interrupted extends RehearsalError {}

/** This request's own work passed its time limit. */
export class TimedOut extends RehearsalError {
  readonly place: CallPlace | undefined;

  constructor({ work, place }: Busy) {
    super({ code: `${work}_timeout` });
    this.place = place;
  }
}

export interface TimeLimits {
  callMs: number;
  seedMs: number;
}

/** How long a thread with no request in hand may take to acknowledge the next. Only work in hand gets longer. */
const ACKNOWLEDGE_MS = LIMITS.callMs;
const GRACE_MS = 50;
/** A thread that uses no processor time at all is still given up, after this many times its limit. */
const MOST_SLOWDOWN = 20;

/** Talks to one thread, and ends it when a piece of SQL passes its limit: sql.js cannot be interrupted. */
export class Supervisor {
  alive = true;
  private readonly port: Port;
  private readonly limits: TimeLimits;
  private readonly waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  private nextTicket = 1;
  private hasAnswered = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect, limits: TimeLimits = LIMITS) {
    this.limits = limits;
    this.port = connect(
      (reply) => this.receive(reply),
      (detail) => this.stop(detail),
    );
  }

  ask<Name extends Method>(method: Name, ...args: Parameters<Host[Name]>): Promise<Awaited<ReturnType<Host[Name]>>> {
    if (!this.alive) return Promise.reject(new Interrupted({ code: 'worker_lost' }));
    return new Promise((resolve, reject) => {
      const ticket = this.nextTicket++;
      this.port.send({ ticket, method, args });
      this.waiting.set(ticket, { resolve, reject });
      if (this.waiting.size === 1) this.expectSignOfLife(ACKNOWLEDGE_MS);
    });
  }

  stop(detail?: string): void {
    this.alive = false;
    clearTimeout(this.timer);
    this.port.terminate();
    for (const { reject } of this.waiting.values()) reject(new Interrupted({ code: 'worker_lost', detail }));
    this.waiting.clear();
  }

  private receive(reply: Reply): void {
    const request = this.waiting.get(reply.ticket);
    if (!request) return;
    this.hasAnswered ||= reply.type !== 'idle';
    if (reply.type === 'busy') {
      const { work, rows = 0 } = reply.busy;
      const shares = 1 + Math.floor(rows / LIMITS.rowsPerCallTime);
      const limit = work === 'seed' ? this.limits.seedMs : this.limits.callMs * shares;
      return this.stopAfter(limit, () => request.reject(new TimedOut(reply.busy)));
    }
    if (reply.type === 'idle') return this.expectSignOfLife(this.limits.seedMs);
    if (reply.type === 'value') request.resolve(reply.value as never);
    if (reply.type === 'problem') request.reject(new RehearsalError(reply.problem));
    this.waiting.delete(reply.ticket);
    this.expectSignOfLife(ACKNOWLEDGE_MS);
  }

  /** A browser gives no word of a worker that it kills. A first answer may wait on a slow download, so it has no limit. */
  private expectSignOfLife(ms: number): void {
    clearTimeout(this.timer);
    if (this.waiting.size > 0 && this.hasAnswered) this.stopAfter(ms);
  }

  private stopAfter(ms: number, blame?: () => void): void {
    clearTimeout(this.timer);
    const cpuAtStart = this.port.cpuMs?.();
    let waited = 0;
    const wait = (more: number): void => {
      waited += more;
      this.timer = setTimeout(() => {
        const left = cpuAtStart === undefined ? 0 : ms - (this.port.cpuMs!() - cpuAtStart);
        if (left > GRACE_MS && waited < ms * MOST_SLOWDOWN) return wait(left);
        // If this thread was the busy one, the answer may be queued right behind the timer.
        this.timer = setTimeout(() => {
          blame?.();
          this.stop();
        }, GRACE_MS);
      }, more);
    };
    wait(ms);
  }
}
