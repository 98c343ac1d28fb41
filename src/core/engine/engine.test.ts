import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import initSqlJs from 'sql.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { builtInScenarios } from '../../domains/sets.ts';
import { shopAgents } from '../../domains/shop/agents/index.ts';
import { scriptedCustomer } from '../../players/script.ts';
import { playSuite } from '../../suites/play.ts';
import { inProject } from '../../testing/cli.ts';
import { engine as shared, playScript } from '../../testing/engine.ts';
import {
  acting,
  call,
  calling,
  customer,
  ENDLESS_QUERY,
  problemOf,
  REFUND,
  reply,
  runOf,
  smallDomain,
  STOP,
} from '../../testing/runs.ts';
import { toBase64 } from '../base64.ts';
import { rowsIn } from '../database/types.ts';
import { domainKey } from '../domain/ref.ts';
import { stepRun } from '../play/loop.ts';
import { newRun } from '../run/new-run.ts';
import { Database } from '../database/database.ts';
import { Engine } from './engine.ts';
import { inProcess } from './serve.ts';

const scenarios = await builtInScenarios();
const playersFor = ({ scenario }) => ({ agent: shopAgents.careless, customer: scriptedCustomer(scenario.script) });

test('runs interleaved in any order give the hashes that they give alone', async () => {
  const chosen = fc.array(fc.constantFrom(...scenarios), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(chosen, fc.infiniteStream(fc.nat()), async (some, picks) => {
      const alone = [];
      for (const scenario of some) alone.push((await playScript(scenario, shopAgents.careless)).result.hash);
      const runs = some.map((scenario) => newRun(scenario));
      const going = [...runs.keys()];
      while (going.length > 0) {
        const place = picks.next().value % going.length;
        const run = runs[going[place]];
        runs[going[place]] = await stepRun(shared, run, playersFor(run));
        if (runs[going[place]] === run) going.splice(place, 1);
      }
      const together = await Promise.all(runs.map((run) => shared.score(run)));
      expect(together.map(({ result }) => result.hash)).toEqual(alone);
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('finished runs leave open only the spare connections', async () => {
  const engine = new Engine(inProcess(domainFinder()));
  await engine.describe('shop');
  const [used, closed] = [vi.spyOn(Database.prototype, 'define'), vi.spyOn(Database.prototype, 'close')];
  const runs = scenarios.slice(0, 20).map((scenario) => newRun(scenario));
  await playSuite(engine, runs, { concurrency: 8, playersFor: async (run) => playersFor(run) });
  await engine.view(runOf([customer('Hi'), acting(REFUND), reply('Done'), STOP]));
  const opened = new Set(used.mock.contexts);
  expect(opened.size).toBeGreaterThan(8);
  expect([...opened].filter((database) => !closed.mock.contexts.includes(database))).toHaveLength(8);
  vi.restoreAllMocks();
});

test('a query runs on a copy of any step, and is cut at the row limit', async () => {
  const run = runOf([customer('Hi'), acting(REFUND)]);
  const status = async (step) =>
    (await shared.query(run, step, "SELECT status FROM orders WHERE id = 'o_88123'")).values;
  await shared.query(run, 2, 'DELETE FROM orders');
  expect([await status(1), await status(2)]).toEqual([[['paid']], [['refunded']]]);
  for (const [limit, cut] of [
    [1000, false],
    [1001, true],
  ]) {
    expect(await shared.query(run, 2, `SELECT id FROM orders LIMIT ${limit}`)).toMatchObject({
      cut,
      values: { length: 1000 },
    });
  }
});

describe('on a real thread', () => {
  const domain = smallDomain({
    hang: { result: ENDLESS_QUERY },
    bump: { write: ["UPDATE items SET value = value + 1 WHERE id = 'a'"] },
  });
  let engine;
  let workers;

  function start(limits = {}) {
    workers = [];
    const connect = (receive, crashed) => {
      const worker = new Worker(inProject('dist/worker.js'), { workerData: {} });
      workers.push(worker.on('message', receive).on('exit', () => crashed('exit')));
      return { send: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
    };
    engine = new Engine(connect, { limits: { callMs: 1000, seedMs: 30_000, ...limits } });
  }
  afterEach(() => engine.dispose());

  const valueOf = async (run) => (await engine.read(run, Infinity, ['items.a.value']))[0];
  const bumped = (times) => [customer('Go'), ...Array(times).fill(calling('bump'))];

  test('a call that hangs ends its run in ERROR, and the others are rebuilt with nothing lost or run twice', async () => {
    start();
    const bystander = runOf(bumped(2), {}, domain);
    await engine.replay(bystander);
    const hanging = runOf([customer('Go'), reply('', call('bump'), call('hang'), call('bump'))], {}, domain);
    const [stopped, value] = await Promise.all([
      engine.replay(hanging),
      valueOf({ ...bystander, events: [...bystander.events, calling('bump')] }),
    ]);
    expect(value).toBe(4);
    expect(stopped.flow).toMatchObject({ end: 'ERROR', problem: { code: 'call_timeout', name: 'hang' } });
    expect(stopped.run.events[1].calls.map(({ timedOut }) => timedOut)).toEqual([undefined, true, undefined]);

    // The mark is stored, so that the call is not tried again.
    expect(await valueOf({ ...stopped.run, id: 'reopened' })).toBe(2);
    expect(workers).toHaveLength(2);
  });

  test('a query that hangs is stopped, and the run survives it and a killed thread', async () => {
    start();
    const run = runOf(bumped(1), {}, domain);
    expect(await problemOf(() => engine.query(run, 2, ENDLESS_QUERY))).toEqual({ code: 'query_timeout' });
    expect(await valueOf(run)).toBe(2);
    await workers.at(-1).terminate();
    expect(await valueOf(run)).toBe(2);
  });

  test('a policy check that hangs is stopped with its call', async () => {
    start();
    const checks = [{ id: 'endless', kind: 'state', rule: 'Ends.', query: ENDLESS_QUERY }];
    const { result } = await engine.score(runOf(bumped(1), { checks }, domain));
    expect(result).toMatchObject({ verdict: 'error', problem: { code: 'call_timeout', name: 'bump' } });
  });

  test('a seed that hangs is stopped', async () => {
    start({ seedMs: 1000 });
    expect(await problemOf(() => engine.describe({ ...domain, seed: ENDLESS_QUERY }))).toEqual({
      code: 'seed_timeout',
    });
  });
});

test('a move that is made and shown reaches the thread once', async () => {
  const asked = [];
  const connect = (...listeners) => {
    const port = inProcess(domainFinder())(...listeners);
    return { ...port, send: (request) => (asked.push(request.method), port.send(request)) };
  };
  const engine = new Engine(connect);
  const start = runOf([customer('Hi')], { actions: [] });
  await engine.view(start);
  asked.length = 0;
  await engine.replay(start);
  const run = await stepRun(engine, start, { agent: () => ({ calls: [call(REFUND.tool, REFUND.args)] }) });
  const rewardOf = async (changes) => (await engine.view({ ...run, ...changes })).view.scores.reward.value;
  expect(await rewardOf({})).toBe('I');
  expect(asked).toEqual(['sync', 'view']);

  // The same events under other checks or settings are another run.
  expect(await rewardOf({ scenario: { id: 'test', actions: [REFUND] } })).toBe('C');
  expect(await rewardOf({})).toBe('I');
  expect(await rewardOf({ settings: { ...run.settings, scorers: [] } })).toBe('skipped');
});

test('a run that cannot be replayed has no hash', async () => {
  const { result } = await shared.score(runOf([customer('Hi')], { setup: { 'orders.none.status': 'paid' } }));
  expect(result.verdict).toBe('error');
  expect(result).not.toHaveProperty('hash');
});

test('more domains than it keeps can be in use at once', async () => {
  const engine = new Engine(inProcess(domainFinder()));
  const runs = Array.from({ length: 20 }, (_, index) =>
    newRun({ id: 'many' }, {}, { ...smallDomain(), id: `d${index}` }),
  );
  const scored = await Promise.all(runs.map((run) => engine.score(run)));
  expect(scored.map(({ result }) => result.problem)).toEqual(runs.map(() => undefined));
});

test('domains that differ only in their SQLite file are told apart, and equal ones are loaded once', async () => {
  const { Database: Sqlite } = await initSqlJs();
  const holding = (rows) => {
    const file = new Sqlite().run(`CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES ${rows}`).export();
    return {
      id: 'file',
      version: 1,
      now: '2027-01-01T00:00:00Z',
      snapshot: ['t'],
      tools: [],
      database: toBase64(file),
    };
  };
  const engine = new Engine(inProcess(domainFinder()));
  const [one, two] = [holding('(1)'), holding('(1), (2)')];
  const described = await Promise.all([one, two, { ...one }].map((domain) => engine.describe(domain)));
  expect(described.map(({ tables }) => rowsIn(tables))).toEqual([1, 2, 1]);
  expect(described[2]).toBe(described[0]);
  expect(domainKey(one)).not.toBe(domainKey(two));
});
