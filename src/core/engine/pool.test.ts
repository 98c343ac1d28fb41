import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { builtInScenarios } from '../../domains/sets.ts';
import { wordingFor } from '../../messages/wording.ts';
import { inParallel } from '../../suites/in-parallel.ts';
import { engine as single } from '../../testing/engine.ts';
import { longScenario } from '../../testing/long-scenario.ts';
import { calling, customer, reply, runOf, STOP } from '../../testing/runs.ts';
import { Engine } from './engine.ts';
import { serve } from './serve.ts';

const scenarios = [...(await builtInScenarios('library')), ...(await builtInScenarios('router'))];

/** An engine whose threads answer a moment late, as real ones do. `used` has what each was asked. */
function pooled(threads, { breaks = () => false, patienceMs = 0 } = {}) {
  const used = [];
  const connect = (receive, crashed) => {
    const thread = { methods: [], alive: true };
    const position = used.push(thread) - 1;
    const answer = serve(domainFinder(), receive);
    const send = (request) => {
      thread.methods.push(request.method);
      setImmediate(() => (breaks(position, request) ? crashed('lost') : answer(request)));
    };
    return { send, terminate: () => (thread.alive = false) };
  };
  return { engine: new Engine(connect, { threads, patienceMs }), used };
}

const runs = scenarios.flatMap((scenario) => {
  const calls = scenario.actions.map(({ tool, args }) => calling(tool, args));
  return [calls, calls.toReversed(), calls.slice(1), [...calls, ...calls]].map((made) =>
    runOf([customer('Hello.'), ...made, reply('Done.'), STOP], scenario),
  );
});
const jobs = [
  ...runs.map((run) => async (engine) => (await engine.score(run)).result),
  ...runs.map((run) => async (engine) => {
    const own = { ...run, id: `open ${run.id}` };
    await engine.replay({ ...own, events: run.events.slice(0, 2) });
    return (await engine.score(own)).result;
  }),
  ...scenarios.map((scenario) => (engine) => engine.check(scenario.domain, scenario, wordingFor(scenario))),
];
const alone = [];
for (const job of jobs) alone.push(await job(single));

async function doAll(engine, order = [...jobs.keys()]) {
  const results = [];
  await inParallel(order, engine.lanes, async (index) => (results[index] = await jobs[index](engine)));
  return results;
}

afterEach(() => vi.useRealTimers());

test('results depend neither on the number of threads nor on the order of the work', async () => {
  const orders = fc.shuffledSubarray([...jobs.keys()], { minLength: jobs.length });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 5 }), orders, async (threads, order) => {
    const { engine, used } = pooled(threads);
    expect(await doAll(engine, order)).toEqual(alone);
    engine.dispose();
    expect(used.filter(({ methods }) => methods.includes('score')).length > 1).toBe(threads > 1);
    expect(used.length).toBeLessThanOrEqual(threads);
  });
  await fc.assert(property, { numRuns: 12 });
});

test('work that never queues starts no second thread', async () => {
  const { engine, used } = pooled(4);
  for (const job of jobs) await job(engine);
  expect(used).toHaveLength(1);
});

test('work that comes in short bursts starts no second thread', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { engine, used } = pooled(4, { patienceMs: 100 });
  const [open, ...others] = runs.slice(0, 7);
  await engine.replay(open);
  for (const run of others) {
    // Each run begins while the open one has a request under way.
    await Promise.all([engine.view(open), engine.score(run)]);
    vi.advanceTimersByTime(60);
  }
  expect(used).toHaveLength(1);
});

test('further threads that cannot start cost no result', async () => {
  const { engine, used } = pooled(3, { breaks: (position) => position > 0 });
  expect(await doAll(engine)).toEqual(alone);
  engine.dispose();
  expect(used.length).toBeGreaterThan(1);
});

test.each([
  ['that work', () => false, 3],
  ['that cannot start', (position) => position > 0, 1],
])('a long reference gives the same mutants, in order, shared among threads %s', async (_, breaks, working) => {
  const scenario = longScenario(62);
  const check = (engine) => engine.check(scenario.domain, scenario, wordingFor(scenario));
  const { engine, used } = pooled(3, { breaks });
  const [shared, whole] = [await check(engine), await check(single)];
  engine.dispose();
  expect(whole.mutants.length).toBeGreaterThan(200);
  expect(shared).toEqual(whole);
  expect(used[0].methods.filter((method) => method === 'check')).toHaveLength(3 / working);
});

test('further threads end when the work does, and the first stays', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { engine, used } = pooled(2);
  await doAll(engine);
  await new Promise(setImmediate);
  await new Promise(setImmediate);
  vi.advanceTimersByTime(20_000);
  expect(used.map(({ alive }) => alive)).toEqual([true, false]);
});
