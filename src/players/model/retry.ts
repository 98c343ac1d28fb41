import type { Connection } from './connection.ts';
import { Failure } from './failure.ts';
import type { Model } from './model.ts';
import { Outage, whileOpen } from './throttle.ts';
import { wait } from './wait.ts';

const ATTEMPTS = 5;
/** Nobody is watching a suite, so it waits long enough to outlast a limit that is counted by the minute. */
const SUITE_ATTEMPTS = 8;
const BASE_MS = 1000;
const LONGEST_BACKOFF_MS = 30_000;
/** A longer `Retry-After` is a daily quota, which is better reported than waited for. */
const LONGEST_WAIT_MS = 600_000;
/** The provider is up, and has no room for this request just now. */
const CROWDED: readonly string[] = ['rate_limited', 'cache_full'];
const DOWN: readonly string[] = [...CROWDED, 'unreachable', 'server_error', 'stream_cut', 'stream_stalled'];

type Retried = Pick<Connection, 'throttle' | 'retry'> & Partial<Pick<Connection, 'baseUrl' | 'model'>>;

/** A model that asks again after a failure that may pass. This is the one retry policy. */
export function retrying(model: Model, { throttle, retry = {}, baseUrl, model: name }: Retried): Model {
  const { attempts = throttle ? SUITE_ATTEMPTS : ATTEMPTS, baseMs = BASE_MS } = retry;
  const tally = throttle?.tallyOf(`${baseUrl} ${name}`) ?? { successes: 0 };

  function retriesFor({ problem, advice }: Failure): number {
    if (CROWDED.includes(problem.code)) return Infinity;
    if (problem.code !== 'unreachable' || !throttle) return advice.retries ?? 0;
    // An address that has never answered is more likely wrong than down.
    return tally.successes > 0 || retry.attempts ? Infinity : ATTEMPTS - 1;
  }

  return async (request, watcher) => {
    const { signal, watch } = watcher;
    let failures: { code: string; successes: number }[] = [];
    let successesSeen = tally.successes;

    for (let attempt = 1; ; attempt++) {
      try {
        const reply = await model(request, watcher);
        if (throttle) tally.successes += 1;
        return reply;
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof Failure)) throw error;
        const { problem, advice } = error;
        const { code } = problem;
        const { successes } = tally;

        // While other requests get through, being told to wait does not use up attempts.
        const crowded = CROWDED.includes(code);
        const excused = crowded && successes !== successesSeen;
        successesSeen = successes;
        failures = excused ? failures.filter((each) => each.code !== code) : [...failures, { code, successes }];

        const ms = advice.waitMs ?? backoffMs(baseMs, failures.length);
        const repeats = failures.filter((each) => each.code === code).length;
        if (failures.length >= attempts || repeats > retriesFor(error) || ms > LONGEST_WAIT_MS) {
          // Answers early on may have been under way when the trouble began.
          const midway = failures[Math.floor((failures.length - 1) / 2)];
          throw throttle && DOWN.includes(code) && midway?.successes === successes ? new Outage(problem) : error;
        }

        throttle?.closed.throwIfAborted();
        if (crowded) throttle?.slowDown(ms);
        watch?.({ type: 'retry', at: Date.now() + ms, attempt, problem });
        await wait(ms, whileOpen(throttle, signal));
      }
    }
  };
}

/** With jitter, so that runs which failed together do not come back together. */
function backoffMs(baseMs: number, failures: number): number {
  const ms = Math.min(baseMs * 2 ** Math.max(0, failures - 1), LONGEST_BACKOFF_MS);
  return Math.round(ms * (1 - Math.random() / 4));
}
