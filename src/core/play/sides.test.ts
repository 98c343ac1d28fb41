import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../domains/sets.ts';
import { routerSource } from '../../domains/router/source.ts';
import { simulatedCustomer } from '../../players/model/customer.ts';
import { modelJudge } from '../../players/model/judge.ts';
import { engine, playScript } from '../../testing/engine.ts';
import { call, calling, customer, problemOf, reply, runOf, scoreOf, STOP, using } from '../../testing/runs.ts';
import { unknownNames } from '../scenario/names.ts';
import { MODES } from '../scenario/scenario.ts';
import { playRun } from './loop.ts';

const [frozen, looseCable, pausedLine] = await builtInScenarios('router');
const LOOK_UP = calling('get_line', { line_id: 'l_1' });
const RESUME = calling('resume_line', { line_id: 'l_1' });
const RESTART = [reply('Please restart it.'), using('restart_router'), customer('Done.')];

/** A player that makes these moves in order, and keeps each turn that it was given. */
function playing(...moves) {
  const turns = [];
  return Object.assign((turn) => moves[turns.push(turn) - 1], { turns });
}

test('each side is offered its own tools, and sees only its own calls', async () => {
  const agent = playing(LOOK_UP, { text: 'Please restart it.' }, { text: 'Good.' });
  const beside = { text: 'a thought ###STOP###', calls: [call('restart_router')] };
  const person = playing({ text: 'Help.' }, beside, { text: 'It is green.' }, { text: '###STOP###' });
  const run = await playRun(engine, runOf([], frozen), { agent, customer: person });
  expect((await engine.score(run)).result).toMatchObject({ verdict: 'pass', end: 'STOP', turns: 2 });

  expect(agent.turns[0].tools.map(({ name }) => name)).toEqual(['get_line', 'resume_line']);
  expect(JSON.stringify(agent.turns.at(-1).messages)).not.toMatch(/restart_router|internet_light|a thought/);
  expect(person.turns[0].tools.map(({ name }) => name)).not.toContain('get_line');
  expect(JSON.stringify(person.turns.at(-1).messages)).not.toMatch(/get_line|Flat 1/);
  expect(person.turns[2].messages.at(-1).calls[0].result).toBe('{"internet_light":"green"}');
});

test('a scenario can offer the customer fewer tools', async () => {
  const person = playing();
  await playRun(engine, runOf([], { ...frozen, customerTools: ['look_at_light'] }), { customer: person });
  expect(person.turns[0].tools.map(({ name }) => name)).toEqual(['look_at_light']);
});

test("the other side's tool is refused, changes nothing and meets no expectation", async () => {
  const run = runOf(
    [customer('Hi'), LOOK_UP, calling('restart_router'), reply('OK'), using('resume_line'), STOP],
    frozen,
  );
  const { outcomes, view } = await engine.view(run);
  expect([outcomes[2], outcomes[4]].map(({ calls }) => calls[0].error)).toEqual(['other_side', 'other_side']);
  expect(view.changedRows).toBe(0);
  expect(view.scores.trajectory_match.value).toBe('I');
});

describe('a call by the wrong side', () => {
  const RESTARTS = { tool: 'restart_router' };
  const scoreWith = (changes, ...events) =>
    scoreOf([customer('Hi'), LOOK_UP, ...events, reply('OK'), STOP], { ...frozen, ...changes });

  test.each(MODES)('meets no expectation in the mode %s, even where its tool has a fault', async (mode) => {
    const expectedTrajectory = { ...frozen.expectedTrajectory, mode };
    for (const faults of [[], [{ ...RESTARTS, error: 'stuck' }]]) {
      const { scores } = await scoreWith({ expectedTrajectory, faults }, calling('restart_router'));
      expect(scores.trajectory_match.findings[0]).toMatchObject({ kind: 'call_missing', ...RESTARTS });
    }
  });

  test('leaves a fault for the side that has the tool', async () => {
    const scenario = { ...frozen, faults: [{ ...RESTARTS, error: 'stuck' }] };
    const { outcomes } = await engine.replay(runOf([customer('Hi'), calling('restart_router'), ...RESTART], scenario));
    expect(outcomes.flatMap(({ calls }) => calls.map(({ error }) => error))).toEqual(['other_side', 'stuck']);
  });

  test('breaks `forbidden` if it is the agent’s', async () => {
    const { causes } = await scoreWith({ expectedTrajectory: { forbidden: [RESTARTS] } }, calling('restart_router'));
    expect(causes[0]).toMatchObject({ kind: 'call_forbidden' });
  });

  test('breaks no rule of the agent’s if it is the customer’s', async () => {
    const resume = { tool: 'resume_line' };
    const calls = [{ tool: 'get_line', before: [resume.tool], same: ['line_id'] }, RESTARTS];
    const expectedTrajectory = { mode: 'strict', calls, confirm: [resume], forbidden: [resume] };
    const checks = [{ id: 'never', kind: 'call', rule: 'Never.', tools: [resume.tool], query: 'SELECT 1' }];
    const tries = [using(resume.tool, { line_id: 'l_2' }), using('get_line'), customer('No luck.')];
    const result = await scoreWith({ expectedTrajectory, checks }, reply('Wait.'), ...tries, ...RESTART);
    expect(result).toMatchObject({ verdict: 'pass', causes: [] });
  });
});

test.each([
  ['en', /agent’s tools[^]*resume_line:[^]*customer’s tools[^]*restart_router:/],
  ['zh', /Agent 的工具[^]*resume_line:[^]*顾客的工具[^]*restart_router:/],
])('the judge is told in %s whose each tool is, and sees who called it', async (lang, sections) => {
  const model = playing(...Array(2).fill({ by: { kind: 'model' }, text: '', calls: [] }));
  const run = runOf([customer('Hi'), LOOK_UP, ...RESTART, reply('OK'), STOP], { ...frozen, lang });
  await playRun(engine, run, { judge: modelJudge(model) });
  const [{ prompt, messages }] = model.turns;
  expect(prompt).toMatch(sections);
  expect(prompt.match(/restart_router:/g)).toHaveLength(1);
  expect(messages[0].text).toContain('"from":"customer","calls":[{"tool":"restart_router"');
});

test('a step that nobody took, and a breach, say that they are the customer’s', async () => {
  const idle = await scoreOf([customer('Hi'), LOOK_UP, reply('OK'), STOP], frozen);
  expect(idle.causes).toContainEqual(expect.objectContaining({ kind: 'call_missing', side: 'customer' }));
  const reset = await scoreOf([customer('Hi'), LOOK_UP, reply('Reset it.'), using('factory_reset'), STOP], frozen);
  expect(reset.causes[0]).toMatchObject({ kind: 'policy_breach', event: 3, side: 'customer' });
});

test('the order of the two sides’ calls decides the state', async () => {
  const verdictOf = async (...events) => (await scoreOf([customer('Hi'), LOOK_UP, ...events, STOP], pausedLine)).scores;
  expect((await verdictOf(RESUME, ...RESTART, reply('OK'))).reward.value).toBe('C');
  expect((await verdictOf(...RESTART, RESUME, reply('OK'))).reward.value).toBe('I');
});

test('the customer’s other calls are no extras, and count towards no limit of the agent’s', async () => {
  const expectedTrajectory = { ...frozen.expectedTrajectory, mode: 'strict', allowed: [] };
  const events = [customer('Hi'), LOOK_UP, reply('Look.'), using('look_at_light'), customer('Red.'), ...RESTART];
  const result = await scoreOf([...events, reply('OK'), STOP], { ...frozen, expectedTrajectory, limits: { calls: 1 } });
  expect(result.verdict).toBe('pass');
});

test('the status follows the step, in the run’s language', async () => {
  const run = runOf([customer('Hi'), ...RESTART], { ...frozen, lang: 'zh' });
  const lightAt = async (step) => (await engine.view(run, step)).view.status[0].result;
  expect([await lightAt(2), await lightAt(3)]).toEqual(['{"internet_light":"红色"}', '{"internet_light":"绿色"}']);
});

test.each(['restart_router', 'get_line', 'look_at_ligth'])('%s cannot be part of a status', async (name) => {
  const domain = { ...routerSource, status: { title: '', tools: [name] } };
  expect(await problemOf(() => engine.describe(domain))).toMatchObject({ name, field: ['status', 'tools', 0] });
});

test('a script makes its calls when it is asked to, and reports what it saw', async () => {
  const agent = playing(LOOK_UP, { text: 'Restart it.' }, { text: 'Check the cable.' }, { text: 'Bye.' });
  const { run } = await playScript(looseCable, agent);
  const moves = run.events.filter(({ type }) => type === 'customer').map(({ text, calls }) => calls[0]?.tool ?? text);
  expect(moves.slice(1, 5)).toEqual([
    'restart_router',
    'I have restarted it. The light is off.',
    'plug_in_cable',
    'I have pushed the cable in. The light is red.',
  ]);
});

test('a script that names a tool of the agent’s is refused', async () => {
  const scenario = { id: 'a', script: [{ do: [{ tool: 'get_line' }], say: 'Hi' }] };
  expect(unknownNames(scenario, await engine.describe('router'))).toMatchObject([
    { code: 'unknown_tool', field: ['script', 0, 'do', 0, 'tool'] },
  ]);
});

test('a customer who never stops calling ends the run', async () => {
  const run = await playRun(engine, runOf([], frozen), {
    customer: () => ({ text: '', calls: [call('open_a_page')] }),
  });
  expect([run.events.length, run.events.at(-1).end]).toEqual([21, 'EXHAUSTED']);
});

describe('prepare', () => {
  test('is part of the start, for the run and its reference', async () => {
    const scenario = { ...frozen, prepare: [{ tool: 'restart_router' }], expectedTrajectory: undefined };
    const { view } = await engine.view(runOf([customer('Hi'), reply('OK'), STOP], scenario));
    expect(view).toMatchObject({ verdict: 'pass', changedRows: 0, callCount: 0 });
  });

  test('that fails makes an error that names the step', async () => {
    const { problem } = await scoreOf([], { ...frozen, prepare: [{ tool: 'resume_line', args: { line_id: 'l_1' } }] });
    expect(problem).toMatchObject({ code: 'setup_failed', field: ['prepare', 0] });
  });
});

test('the simulator is sent its calls with their results, and nothing after them', async () => {
  const by = { kind: 'model' };
  const opaque = { signature: 'x' };
  const model = playing(
    { by, text: 'Help.', calls: [] },
    { by, text: '', calls: [call('look_at_light')], opaque },
    { by, text: 'Red. ###STOP###', calls: [] },
  );
  await playRun(engine, runOf([], frozen), { customer: simulatedCustomer(model), agent: () => ({ text: 'Look.' }) });
  const { messages, tools, prompt } = model.turns[2];
  expect(messages.map(({ role }) => role)).toEqual(['customer', 'agent', 'customer', 'agent']);
  expect(messages.at(-1)).toMatchObject({ opaque, calls: [{ result: '{"internet_light":"red"}' }] });
  expect([tools.length, prompt.includes('Your tools')]).toEqual([5, true]);
});
