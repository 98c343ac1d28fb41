import type { Connection } from './connection.ts';
import { Failure } from './failure.ts';
import type { Model } from './model.ts';
import { wait } from './wait.ts';

const ATTEMPTS = 5;
/** Nobody is watching a suite, so it waits long enough to outlast a limit that is counted by the minute. */
const SUITE_ATTEMPTS = 8;
const BASE_MS = 1000;
const LONGEST_BACKOFF_MS = 30_000;
/** A longer `Retry-After` is a daily quota, which is better reported than waited for. */
const LONGEST_WAIT_MS = 600_000;

/** A model that asks again after a failure that may pass. This is the one retry policy. */
export function retrying(model: Model, { throttle, retry = {} }: Pick<Connection, 'throttle' | 'retry'>): Model {
  const { attempts = throttle ? SUITE_ATTEMPTS : ATTEMPTS, baseMs = BASE_MS } = retry;
  return async (request, watcher) => {
    const { signal, watch } = watcher;
    let failures: string[] = [];
    let successesSeen = throttle?.successes;

    for (let attempt = 1; ; attempt++) {
      try {
        return await model(request, watcher);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof Failure)) throw error;
        const { problem, advice } = error;

        // While other requests get through, being told to wait does not use up attempts.
        const limited = problem.code === 'rate_limited';
        const excused = limited && throttle?.successes !== successesSeen;
        successesSeen = throttle?.successes;
        failures = excused ? failures.filter((code) => code !== problem.code) : [...failures, problem.code];

        const ms = advice.waitMs ?? backoffMs(baseMs, failures.length);
        const repeats = failures.filter((code) => code === problem.code).length;
        if (failures.length >= attempts || repeats > (advice.retries ?? 0) || ms > LONGEST_WAIT_MS) throw error;

        if (limited) throttle?.slowDown(ms);
        watch?.({ type: 'retry', at: Date.now() + ms, attempt, problem });
        await wait(ms, signal);
      }
    }
  };
}

/** With jitter, so that runs which failed together do not come back together. */
function backoffMs(baseMs: number, failures: number): number {
  const ms = Math.min(baseMs * 2 ** Math.max(0, failures - 1), LONGEST_BACKOFF_MS);
  return Math.round(ms * (1 - Math.random() / 4));
}
