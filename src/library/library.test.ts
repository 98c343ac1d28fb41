// The built library, as its users import it.
import { expect, test } from 'vitest';
import * as library from '../../dist/index.js';
import { runWriter } from '../formats/run-file.ts';
import { fromJsonl, inProject, readFixture, rehearsal, scratch } from '../testing/cli.ts';
import { judgeReply } from '../testing/judge.ts';
import { startProvider } from '../testing/provider.ts';
import { LOOKUP, REFUND } from '../testing/runs.ts';

const { chain, dbHash, defineTask, jsonlDataset, multiTurn, runTask, shop, snapshotDb, systemMessage, useTools } =
  library;
const { write } = scratch();
const refund = {
  id: 'refund',
  scenario: { instruction: 'Get o_88123 refunded.' },
  script: ['Refund o_88123.', '###STOP###'],
  actions: [REFUND],
  expectedToolCalls: [{ tool: 'refund_order', args_match: { amount: 199 } }],
  expectedTrajectory: { calls: [{ tool: 'get_order', before: ['refund_order'] }] },
  expectedDbDelta: { changes: { 'orders.o_88123.status': 'refunded' } },
};
/** Makes these calls, one a message, and then replies. */
const agentOf =
  (...actions) =>
  ({ messages }) => {
    const next = actions[messages.length - 1];
    return next ? { calls: [next] } : 'Done.';
  };
const valuesOf = ({ scores }) => Object.fromEntries(Object.entries(scores).map(([name, { value }]) => [name, value]));

test('a spreadsheet is a dataset, for the library and the command line', async () => {
  const path = inProject('examples/scenarios.csv');
  const runs = await runTask({ name: 'sheet', dataset: { path } }, { agent: 'careful' });
  expect(runs.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  expect((await rehearsal(['check', path])).stderr).toContain('2 scenarios: 0 errors');
});

test('criteria hold a pass back until a judge is named', async () => {
  const provider = await startProvider({ respond: judgeReply });
  const task = defineTask({
    name: 'kind',
    dataset: [{ id: 'hi', script: ['Hi', '###STOP###'], criteria: ['Greets.'] }],
  });
  const options = { agent: () => 'Hello.', baseUrl: provider.baseUrl };
  const [[unjudged], [judged]] = await Promise.all([
    runTask(task, options),
    runTask(task, { ...options, judge: 'judge' }),
  ]).finally(() => provider.close());
  expect([unjudged.verdict, unjudged.unchecked.at(-1).rule]).toEqual(['unscored', 'Greets.']);
  expect([judged.verdict, judged.scores.criteria.value, provider.requests.length]).toEqual(['pass', 'C', 1]);
});

test('a task with a model in every role', async () => {
  const provider = await startProvider({ key: 'sk-test-0123456789' });
  const calls = [LOOKUP, REFUND].map(({ tool, args }) => ({ calls: [{ name: tool, args }] }));
  provider.queue('Refund o_88123.', ...calls, 'Refunded.', '###STOP###');
  provider.options.respond = judgeReply;
  const { toolCallMatch, trajectoryMatch, dbStateDelta, sessionCompletion, roleAdherence, turnEfficiency } = library;
  const task = defineTask({
    name: 'refunds',
    dataset: jsonlDataset(write('refunds.jsonl', [refund])),
    solver: chain(
      systemMessage(shop.policy.en),
      useTools(shop.tools),
      multiTurn({ maxTurns: 8, userModel: 'gpt-4o-mini' }),
    ),
    scorer: [
      toolCallMatch(),
      trajectoryMatch(),
      dbStateDelta(),
      sessionCompletion(),
      roleAdherence(),
      turnEfficiency({ targetTurns: 4 }),
    ],
    config: { temperature: 0 },
  });
  const [played] = await runTask(task, {
    model: 'gpt-4o',
    baseUrl: provider.baseUrl,
    apiKey: 'sk-test-0123456789',
  }).finally(() => provider.close());
  expect(played).toMatchObject({ id: 'refund', end: 'STOP', turns: 1, verdict: 'pass' });
  expect(Object.entries(valuesOf(played)).filter(([, value]) => value !== 'C')).toEqual([
    ['reward', 'skipped'],
    ['includes', 'skipped'],
    ['policy', 'skipped'],
  ]);
  expect(provider.requests.map(({ body }) => body.model.replace('gpt-', '')).join(' ')).toBe(
    '4o-mini 4o 4o 4o 4o-mini 4o-mini',
  );
  expect(dbHash(await snapshotDb(played), shop.hashIgnore)).toBe(played.hash);
});

test('scorers of your own see both states, and count towards the verdict', async () => {
  const refunded = ({ before, after }) =>
    before.orders.o_88123.status === 'paid' && after.orders.o_88123.status === 'refunded';
  const terse = async () => ({ value: 'I', explanation: 'Too long.' });
  const broken = () => JSON.parse('{');
  const play = async (scorer, agent = agentOf(REFUND)) =>
    (await runTask({ name: 'own', dataset: [refund], scorer }, { agent }))[0];
  const played = await play([refunded, terse]);
  expect([played.verdict, valuesOf(played), library.explain(played.causes[0])]).toMatchObject([
    'fail',
    { refunded: 'C', terse: 'I' },
    'Too long.',
  ]);
  expect((await play([refunded, broken])).verdict).toBe('error');
  expect(await play(refunded, broken)).toMatchObject({
    end: 'ERROR',
    verdict: 'error',
    scores: { refunded: { value: 'error' } },
  });
});

/** What the command line makes of a task's stored run. */
const scoredByCli = (played) =>
  rehearsal(['score', '--json', write(`${played.run.id}.jsonl`, runWriter()(played.run, played))]);

test("a scorer's failure is in the report and in the stored run", async () => {
  const terse = ({ result }) => result.scores.reward.value !== 'C';
  const runs = await runTask({ name: 'own', dataset: [refund], scorer: terse }, { agent: agentOf(LOOKUP, REFUND) });
  expect(library.report(runs)).toMatchObject({
    verdicts: { fail: 1 },
    scorers: { terse: { I: 1 } },
    causes: [{ kind: 'custom', field: 'terse' }],
  });
  expect(await scoredByCli(runs[0])).toMatchObject({
    code: 1,
    lines: [{ verdict: 'fail', scores: { terse: { findings: [{ message: 'The check `terse` is not met.' }] } } }],
  });
});

test("a task's choice of scorers holds at the command line", async () => {
  const task = { name: 'state', dataset: [refund], scorer: library.dbStateDelta() };
  const [played] = await runTask(task, { agent: agentOf(REFUND) });
  expect(played.verdict).toBe('pass');
  expect((await scoredByCli(played)).lines).toMatchObject([
    { verdict: 'pass', scores: { trajectory_match: { value: 'skipped' } } },
  ]);
});

const promote = {
  name: 'promote',
  description: 'Make a user gold.',
  parameters: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
  run({ id }, { sql }) {
    sql.run("UPDATE users SET level = 'top' WHERE id = :id", { id });
    if (id !== 'u_001') throw new library.ToolRefusal('not_eligible', 'No.');
    return { ok: true };
  },
};

test('a function tool is journalled, and its refusal changes nothing', async () => {
  const dataset = [
    { id: 'a', script: ['Hi'], expectedDbDelta: { changes: { 'users.u_001.level': 'top' }, exclusive: true } },
  ];
  const agent = agentOf(...['u_002', 'u_001'].map((id) => ({ tool: 'promote', args: { id } })));
  const runs = await runTask({ name: 'tools', dataset, solver: useTools(shop.tools, promote) }, { agent, trials: 2 });
  expect(library.report(runs)).toMatchObject({ runs: 2, passHatK: [1, 1] });
});

test("the command line replays a task's SQL tools, and refuses its functions by name", async () => {
  const dataset = [{ id: 'a', script: ['Hi'], expectedDbDelta: { changes: { 'users.u_001.level': 'top' } } }];
  const agent = agentOf({ tool: 'promote', args: { id: 'u_001' } });
  const play = async (tool, options = { agent }, domain = undefined) =>
    (await runTask({ name: 'tools', dataset, domain, solver: useTools(shop.tools, tool) }, options))[0];
  const { run, ...described } = promote;
  const inSql = { ...described, write: ["UPDATE users SET level = 'top' WHERE id = :id"] };
  expect((await scoredByCli(await play(inSql))).lines).toMatchObject([{ verdict: 'pass', verified: true }]);

  for (const domain of [undefined, { ...shop, id: 'mine' }]) {
    const played = await play(promote, { agent }, domain);
    expect(played.verdict).toBe('pass');
    expect(await scoredByCli(played)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('own tools (`promote`)'),
    });
    await expect(snapshotDb(played)).rejects.toThrow('`promote`');
    expect((await snapshotDb(played, { tools: [promote] })).users.u_001.level).toBe('top');
  }
  for (const tool of [promote, inSql]) expect((await play(tool, { agent: 'careful' })).end).toBe('ENDED');
});

test.each([
  [{ dataset: [refund, { id: 'b', outptus: [] }] }, /line 2.*Did you mean `outputs`/],
  [{ dataset: jsonlDataset('absent.jsonl') }, /absent\.jsonl: The file could not be opened/],
  [{ config: { trials: 0 } }, /trials/],
  [{ solver: useTools({ ...promote, run: async () => 'Late.' }) }, /`promote` is asynchronous/],
])('bad input throws a sentence before anything is played (%#)', async (parts, message) => {
  await expect(runTask({ name: 'bad', dataset: [refund], ...parts }, { agent: 'careful' })).rejects.toThrow(message);
});

test('dbHash gives the vectors, and a folder loads as the domain that it is', async () => {
  for (const { state, hash } of fromJsonl(readFixture('hash.jsonl'))) expect(dbHash(state)).toBe(hash);
  expect(await snapshotDb(library.loadDomain(inProject('datasets/library')))).toEqual(await snapshotDb('library'));
});

test('tools in place of the agent’s leave the customer its own', async () => {
  const lookUp = { name: 'look_up', description: '', parameters: { type: 'object' }, run: () => 'fine' };
  const script = [{ do: [{ tool: 'restart_router' }], say: 'It works. ###STOP###' }];
  const dataset = [{ id: 'a', domain: 'router', script, actions: [{ tool: 'restart_router' }] }];
  const offered = [];
  const agent = ({ tools }) => (offered.push(...tools.map(({ name }) => name)), { text: 'Good.' });
  const [{ verdict }] = await runTask({ name: 'router', dataset, solver: useTools(lookUp) }, { agent });
  expect([verdict, offered]).toEqual(['pass', ['look_up']]);
});

test('a task that lists its scorers is held to the policy only if it lists that too', async () => {
  const verdictBy = async (...scorer) =>
    (await runTask({ name: 'listed', dataset: [refund], scorer }, { agent: agentOf(REFUND) }))[0].verdict;
  expect(await verdictBy(library.dbStateDelta())).toBe('pass');
  expect(await verdictBy(library.dbStateDelta(), library.policy())).toBe('fail');
});

test('a domain that is given as an object is checked at each door', async () => {
  const domain = { id: 'clockless', snapshot: [], tools: [] };
  const doors = [
    runTask({ name: 'a', domain, dataset: [refund] }, { agent: 'reference' }),
    library.scoreLog([{ role: 'user', content: 'Hi' }], { domain }),
    snapshotDb(domain),
  ];
  await Promise.all(doors.map((door) => expect(door).rejects.toThrow(/`now`/)));
});
