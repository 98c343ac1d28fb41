import { RehearsalError } from '../../core/problem.ts';
import type { Model } from './model.ts';
import { abortable, wait } from './wait.ts';

/** Shared by a suite's connections, so that a rate limit slows them all down. */
export interface Throttle {
  /** Sends the request once any pause is over and there is room. */
  run<Value>(request: () => Promise<Value>, signal?: AbortSignal): Promise<Value>;
  /** Holds every request back for this long, and halves the number allowed in flight. */
  slowDown(ms: number): void;
  /** The count of answers from one model at one address. While it grows, that model is not down. */
  tallyOf(endpoint: string): { successes: number };
  /** Sends nothing more. Requests in flight land, and those that wait fail with `Unsent`. */
  close(): void;
  readonly closed: AbortSignal;
  /** How many may be in flight: `Infinity` before a rate limit and after the recovery. */
  readonly limit: number;
}

/** A request that was held back because its suite is stopping. */
export class Unsent extends Error {}

/** A failure that outlasted the retries, while nothing else got through to that model either. */
export class Outage extends RehearsalError {}

/** The signal for a wait before a request: it also ends when the throttle closes. */
export function whileOpen(
  throttle: Pick<Throttle, 'closed'> | undefined,
  signal?: AbortSignal,
): AbortSignal | undefined {
  return throttle ? AbortSignal.any(signal ? [signal, throttle.closed] : [throttle.closed]) : signal;
}

/** A model whose requests wait for their place in a throttle, if there is one. */
export function throttled(model: Model, throttle: Throttle | undefined): Model {
  return throttle ? (request, watcher) => throttle.run(() => model(request, watcher), watcher.signal) : model;
}

export function createThrottle(): Throttle {
  const waiting = new Set<() => void>();
  let limit = Infinity;
  let inFlight = 0;
  let peak = 0;
  let pausedUntil = 0;
  const tallies = new Map<string, { successes: number }>();
  const closing = new AbortController();
  const closed = closing.signal;

  async function enter(signal?: AbortSignal): Promise<void> {
    for (;;) {
      signal?.throwIfAborted();
      closed.throwIfAborted();
      const pause = pausedUntil - Date.now();
      if (pause > 0) await wait(pause, whileOpen({ closed }, signal));
      else if (inFlight + 1 > limit)
        await abortable(new Promise<void>((wake) => waiting.add(wake)), whileOpen({ closed }, signal));
      else break;
    }
    peak = Math.max(peak, ++inFlight);
  }

  function leave(): void {
    inFlight--;
    // Not at once: if this request was refused, its caller is about to ask for a pause.
    for (const wake of waiting) setTimeout(wake);
    waiting.clear();
  }

  return {
    async run(request, signal) {
      await enter(signal);
      try {
        const value = await request();
        // One more place for each full round of successes, as TCP does it.
        limit = limit >= peak ? Infinity : limit + 1 / limit;
        return value;
      } finally {
        leave();
      }
    },
    slowDown(ms) {
      // The refusals of one burst come together, and count as one.
      if (pausedUntil <= Date.now()) limit = Math.max(1, Math.min(limit, peak) / 2);
      pausedUntil = Math.max(pausedUntil, Date.now() + ms);
    },
    tallyOf: (endpoint) => tallies.get(endpoint) ?? tallies.set(endpoint, { successes: 0 }).get(endpoint)!,
    close: () => closing.abort(new Unsent()),
    closed,
    get limit() {
      return limit;
    },
  };
}
