import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../limits.ts';
import { serve } from './serve.ts';
import { Interrupted, Supervisor, TimedOut } from './supervisor.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A thread that takes a request from its inbox only when told to. One that is never told again has vanished. */
function startThread() {
  const inbox = [];
  let answer;
  const supervisor = new Supervisor((receive) => {
    // Loading a domain never ends here, as if it were a slow download.
    answer = serve(() => new Promise(() => {}), receive);
    return { send: (request) => inbox.push(request), terminate: () => {} };
  });
  const takeNext = async () => {
    answer(inbox.shift());
    await vi.advanceTimersByTimeAsync(0);
  };
  const ask = (method, ...args) => supervisor.ask(method, ...args).catch((error) => error);
  return { supervisor, takeNext, ask };
}

const A_LITTLE = 1000;

test.each([
  ['with nothing to do', false],
  ['between two requests', true],
])('a thread that vanishes %s is missed within the limit of one call', async (_, sentTogether) => {
  const { supervisor, takeNext, ask } = startThread();
  void ask('close', 'first');
  if (!sentTogether) await takeNext();
  const second = ask('close', 'second');
  if (sentTogether) await takeNext();
  await vi.advanceTimersByTimeAsync(LIMITS.callMs + A_LITTLE);
  expect(supervisor.alive).toBe(false);
  expect(await second).toBeInstanceOf(Interrupted);
});

test('a request that waited behind another has the long limit once it is taken up', async () => {
  const { supervisor, takeNext, ask } = startThread();
  void ask('close', 'first');
  void ask('load', 1, 'shop');
  await takeNext();
  await takeNext();
  await vi.advanceTimersByTimeAsync(LIMITS.seedMs - A_LITTLE);
  expect(supervisor.alive).toBe(true);
  await vi.advanceTimersByTimeAsync(2 * A_LITTLE);
  expect(supervisor.alive).toBe(false);
});

test('a first answer may wait on a download for any time', async () => {
  const { supervisor, takeNext, ask } = startThread();
  void ask('load', 1, 'shop');
  await vi.advanceTimersByTimeAsync(10 * LIMITS.seedMs);
  await takeNext();
  await vi.advanceTimersByTimeAsync(10 * LIMITS.seedMs);
  expect(supervisor.alive).toBe(true);
});

/** How long a call that never ends is waited for, on a thread that gets this share of a processor. */
async function secondsUntilTimeout(share, rows) {
  const start = Date.now();
  const supervisor = new Supervisor((receive) => ({
    send: ({ ticket }) => queueMicrotask(() => receive({ ticket, type: 'busy', busy: { work: 'call', rows } })),
    terminate: () => {},
    cpuMs: () => (Date.now() - start) * share,
  }));
  const failed = supervisor.ask('close', 'run').catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await failed).toBeInstanceOf(TimedOut);
  return Math.round((Date.now() - start) / 1000);
}

test.each([
  [1, 100, 5],
  [0.25, 100, 20],
  [0, 100, 100],
  [1, 1_000_000, 30],
])('with %d of a processor, a call on %d rows has %d s', async (share, rows, seconds) => {
  expect(await secondsUntilTimeout(share, rows)).toBe(seconds);
});
