import { getEventListeners } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failures, type Reply } from '../../testing/provider.ts';
import { problemOf, setUp } from './testing/setup.ts';
import { createThrottle, Outage, Unsent } from './throttle.ts';

const limitedWith = (headers: Record<string, string>): Reply => ({ ...failures.rateLimit(), headers });

test('a retry starts the message again, with nothing kept from the cut one', async () => {
  const { provider, ask, activities } = await setUp();
  provider.queue({ text: 'First', calls: [{ name: 'refund' }], end: 'cut' }, 'Second');
  expect(await ask()).toMatchObject({ text: 'Second', calls: [] });
  expect(activities).toMatchObject([
    { text: 'First' },
    { type: 'retry', attempt: 1, problem: { code: 'stream_cut' } },
    { text: 'Second' },
  ]);
});

test('the waits double, and are really waited', async () => {
  const { ask } = await setUp({ respond: () => failures.serverError() }, { retry: { attempts: 4, baseMs: 40 } });
  const waits: number[] = [];
  let due = 0;
  await problemOf(
    ask({ watch: (activity) => activity.type === 'retry' && waits.push((due = activity.at) - Date.now()) }),
  );
  expect(waits).toHaveLength(3);
  expect(waits[0]).toBeLessThanOrEqual(40);
  expect(waits[2]).toBeGreaterThan(80);
  expect(Date.now()).toBeGreaterThanOrEqual(due - 2);
});

test.each<[string, () => Record<string, string>]>([
  ['seconds', () => ({ 'retry-after': '120' })],
  ['milliseconds', () => ({ 'retry-after-ms': '120000', 'retry-after': '1' })],
  ['a date', () => ({ 'retry-after': new Date(Date.now() + 120_000).toUTCString() })],
])('counts down from Retry-After in %s, and stops at once in the wait', async (_form, headers) => {
  const { provider, ask, retries } = await setUp({ respond: () => limitedWith(headers()) });
  const controller = new AbortController();
  const asked = ask({ signal: controller.signal });
  await expect.poll(retries, { timeout: 20_000 }).toHaveLength(1);
  expect(retries()[0]!.at - Date.now()).toBeGreaterThan(100_000);
  controller.abort('stopped');
  await expect(asked).rejects.toBe('stopped');
  expect(provider.requests).toHaveLength(1);
});

test.each<[string, Reply]>([
  ['before the headers', failures.silence()],
  ['in mid-reply', { text: 'Half', end: 'stall' }],
])('stops %s and closes the request', async (when, reply) => {
  const { provider, ask, activities } = await setUp({ respond: () => reply });
  const controller = new AbortController();
  const asked = ask({ signal: controller.signal });
  await provider.received(1);
  if (when === 'in mid-reply') await expect.poll(() => activities).toHaveLength(1);
  controller.abort('stopped');
  await expect(asked).rejects.toBe('stopped');
  await expect.poll(() => provider.load.now).toBe(0);
});

test('sends nothing once stopped, and leaves no listener on a signal that lives on', async () => {
  const { provider, ask } = await setUp();
  await expect(ask({ signal: AbortSignal.abort('stopped') })).rejects.toBe('stopped');
  expect(provider.requests).toEqual([]);
  const { signal } = new AbortController();
  provider.queue(failures.serverError());
  await ask({ signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a throttle holds nothing back until there is a rate limit', async () => {
  const throttle = createThrottle();
  const { provider, ask } = await setUp({}, { throttle });
  provider.options.respond = () => ({ text: 'OK', hold: provider.received(8) });
  await Promise.all(Array.from({ length: 8 }, () => ask()));
  expect([provider.load.peak, throttle.limit]).toEqual([8, Infinity]);
});

test('one rate limit pauses the others, who can still be stopped', async () => {
  const { provider, ask, retries } = await setUp({}, { throttle: createThrottle() });
  provider.queue(failures.rateLimit(1));
  const first = ask();
  await expect.poll(retries, { timeout: 20_000 }).toHaveLength(1);
  const controller = new AbortController();
  const stopped = ask({ signal: controller.signal });
  controller.abort('stopped');
  await expect(stopped).rejects.toBe('stopped');
  await ask();
  expect(Date.now()).toBeGreaterThanOrEqual(retries()[0]!.at - 2);
  await first;
  expect(provider.requests).toHaveLength(3);
});

test('a burst of refusals halves the requests in flight once, and successes restore them', async () => {
  const throttle = createThrottle();
  let [open, peak] = [0, 0];
  // Real timers of one delay do not all fire in one turn, so the first requests could end before the last began.
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const request = async () => {
    peak = Math.max(peak, ++open);
    await new Promise((resolve) => setTimeout(resolve, 10));
    open--;
  };
  const burst = (size: number) =>
    Promise.all([...Array.from({ length: size }, () => throttle.run(request)), vi.runAllTimersAsync()]);
  await burst(16);
  throttle.slowDown(50);
  throttle.slowDown(50);
  peak = 0;
  await burst(9);
  expect(peak).toBeOneOf([8, 9]);
  expect(throttle.limit).toBeLessThan(10);
  await burst(120);
  expect(throttle.limit).toBe(Infinity);
});

test('a suite gets through a provider that takes only two requests at once', async () => {
  const { provider, ask, retries } = await setUp(
    {},
    { throttle: createThrottle(), retry: { attempts: 5, baseMs: 100 } },
  );
  provider.options.respond = () => (provider.load.now > 2 ? failures.rateLimit() : { text: 'OK', gapMs: 2 });
  const moves = await Promise.all(Array.from({ length: 24 }, () => ask()));
  expect(moves.map(({ text }) => text)).toEqual(Array(24).fill('OK'));
  expect(retries().length).toBeGreaterThan(0);
});

test('a rate limit uses up attempts only while nobody gets through', async () => {
  const throttle = createThrottle();
  const { provider, ask } = await setUp({}, { throttle });
  // Others get through during this run's first eight requests.
  const progress = {
    ...throttle,
    tallyOf: () => ({
      get successes() {
        return Math.min(provider.requests.length, 8);
      },
    }),
  };
  provider.options.respond = () => failures.rateLimit();
  expect((await problemOf(ask({}, { throttle: progress }))).code).toBe('rate_limited');
  expect(provider.requests).toHaveLength(8 + 3);
});

test('in a suite an address that refuses is waited out, and elsewhere it is told at once', async () => {
  const { provider, ask, retries } = await setUp();
  await provider.close();
  expect([(await problemOf(ask())).code, retries().length]).toEqual(['unreachable', 0]);
  await expect(ask({}, { throttle: createThrottle() })).rejects.toBeInstanceOf(Outage);
  expect(retries()).toHaveLength(2);
});

test.each([
  ['another model', { model: 'other' }, true],
  ['the same model', {}, false],
])('a lasting failure while %s answers is an outage: %j %s', async (_, other, isOutage) => {
  const { provider, ask } = await setUp({}, { throttle: createThrottle() });
  provider.options.respond = async ({ body }) => {
    if (body.messages[0].content === 'Fine') return 'OK';
    await ask({ prompt: 'Fine' }, other);
    return failures.serverError();
  };
  const error = await ask().catch((thrown) => thrown);
  expect([error.problem.code, error instanceof Outage]).toEqual(['server_error', isOutage]);
});

test('a closed throttle lets a request in flight land, and sends no retry', async () => {
  const throttle = createThrottle();
  const { provider, ask, retries } = await setUp({}, { throttle });
  const closed = new Promise((resolve) => throttle.closed.addEventListener('abort', resolve));
  provider.queue({ text: 'Paid for', hold: closed }, failures.rateLimit(120));
  const inFlight = ask();
  await provider.received(1);
  const waiting = ask();
  await expect.poll(retries, { timeout: 20_000 }).toHaveLength(1);
  throttle.close();
  await expect(waiting).rejects.toBeInstanceOf(Unsent);
  expect([(await inFlight).text, provider.requests.length]).toEqual(['Paid for', 2]);
});
