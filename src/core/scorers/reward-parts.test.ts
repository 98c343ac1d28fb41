import { assert, describe, expect, test } from 'vitest';
import { TAU2_CONVENTIONS } from '../../domains/tau2/conventions.ts';
import { routerSource } from '../../domains/router/source.ts';
import { wording } from '../../messages/wording.ts';
import { call, calling, customer, reply, runOf, STOP, using } from '../../testing/runs.ts';
import { domainFromSource } from '../domain/from-source.ts';
import { Engine } from '../engine/engine.ts';
import { inProcess } from '../engine/serve.ts';
import { playRun } from '../play/loop.ts';
import { reportRow } from '../report/row.ts';

const online = {
  name: 'online',
  parameters: { type: 'object', properties: {} },
  describe: () => 'the internet works',
  holds: (_, state) =>
    state.row('routers', 'home').connection === 'up' && state.row('lines', 'l_1').status === 'active',
};
const paused = {
  ...online,
  name: 'paused',
  holds: (_, state) => (state.row('lines', 'l_1').status === 'paused' ? true : assert.fail('unreadable')),
};
const engine = new Engine(
  inProcess(async () => ({
    ...domainFromSource(routerSource),
    checks: [],
    conventions: TAU2_CONVENTIONS,
    assertions: [online, paused],
  })),
);

const RESUME = { tool: 'resume_line', args: { line_id: 'l_1' } };
const TASK = {
  domain: 'router',
  setup: { 'lines.l_1.status': 'paused' },
  actions: [RESUME, { tool: 'restart_router' }],
  assertions: [{ name: 'online' }],
  rewardBasis: ['assertions'],
};
const resume = calling(RESUME.tool, RESUME.args);
const restart = [reply('Restart.'), using('restart_router'), customer('Done.')];
const scoreOf = async (moves, changes = {}, ending = [STOP]) =>
  (await engine.score(runOf([customer('Hi'), ...moves, reply('OK'), ...ending], { ...TASK, ...changes }))).result;

describe('an assertion', () => {
  test('that holds passes, whatever the parts outside the basis give', async () => {
    const { verdict, scores } = await scoreOf([calling('resume_line', { line_id: 'l_2' }), resume, ...restart]);
    expect([verdict, scores.reward.value, scores.end_state.value]).toEqual(['pass', 'C', 'I']);
  });

  test('that fails is explained by its field and the step that nobody took, and by nothing beside the point', async () => {
    const { causes } = await scoreOf([calling('resume_line', { line_id: 'l_2' }), resume]);
    expect(causes).toMatchObject([
      { kind: 'assertion_unmet', actual: 'the internet works' },
      { kind: 'write_missing', path: 'routers.home.connection', actual: 'down', expected: 'up' },
      { kind: 'call_missing', tool: 'restart_router', side: 'customer' },
    ]);
  });

  test('that fails though every step was taken names no step', async () => {
    expect((await scoreOf([...restart, resume])).causes.map(({ kind }) => kind)).toEqual([
      'assertion_unmet',
      'write_missing',
    ]);
  });

  test('that fails is no error for being unreadable in the reference’s state', async () => {
    expect((await scoreOf([], { assertions: [{ name: 'paused', expect: false }] })).verdict).toBe('fail');
  });

  test('can be expected not to hold', async () => {
    expect((await scoreOf([], { assertions: [{ name: 'online', expect: false }] })).verdict).toBe('pass');
  });

  test.each([{ name: 'nothing' }, { name: 'online', args: { a: 1 } }])('%j is an error', async (assertion) => {
    const { verdict, causes } = await scoreOf([], { assertions: [assertion] });
    expect([verdict, causes[0].problem.code]).toEqual(['error', 'assertion_failed']);
  });
});

test('a premature end fails whatever the state, and a basis with nothing to check passes', async () => {
  expect((await scoreOf([resume, ...restart], {}, [{ type: 'end', end: 'EXHAUSTED' }])).verdict).toBe('fail');
  expect((await scoreOf([], { rewardBasis: ['includes', 'criteria'] })).verdict).toBe('pass');
});

test.each([
  [{ line_id: 'l_1' }, undefined, 'pass'],
  [{}, undefined, 'pass'],
  [{ line_id: 'l_1', more: 1 }, undefined, 'fail'],
  [{ line_id: 'l_2' }, undefined, 'fail'],
  [{ line_id: 'l_2' }, [], 'pass'],
  [{}, ['line_id'], 'fail'],
  [{ line_id: 'l_2' }, ['neither'], 'pass'],
])('a call with %j, compared on %j, gives actions_taken a %s', async (args, compare, verdict) => {
  const changes = { actions: [{ ...RESUME, compare }], rewardBasis: ['actions_taken'] };
  expect((await scoreOf([calling('resume_line', args)], changes)).verdict).toBe(verdict);
});

test('an action is taken even by the side that does not have its tool', async () => {
  const moves = [reply('Do it.'), using(RESUME.tool, RESUME.args), customer('Done.')];
  expect((await scoreOf(moves, { actions: [RESUME], rewardBasis: ['actions_taken'] })).verdict).toBe('pass');
});

test('text beside a call counts as an output, and the customer does not hear it', async () => {
  const moves = [reply('It costs 1,200.', call('get_line', { line_id: 'l_1' }))];
  expect((await scoreOf(moves, { outputs: ['1200'], rewardBasis: ['includes'] })).verdict).toBe('pass');
  let heard;
  const run = runOf([customer('Hi'), ...moves, reply('OK')], TASK);
  await playRun(engine, run, { customer: ({ messages }) => void (heard = messages) });
  expect(heard.map(({ text }) => text)).toEqual(['Hi', 'OK']);
});

describe('criteria', () => {
  const criteria = ['Is polite'];
  const recorded = (value, kind = 'log') => [
    STOP,
    { type: 'score', source: 'judge', by: { kind }, scores: { criterion_1: { value, asked: criteria[0] } } },
  ];
  const named = { criteria, rewardBasis: ['assertions', 'criteria'] };

  test('outside the basis are advice, and nothing waits for them', async () => {
    expect(await scoreOf([resume, ...restart], { criteria })).toMatchObject({ verdict: 'pass', judging: undefined });
    expect((await scoreOf([resume, ...restart], { criteria }, recorded('I'))).verdict).toBe('pass');
    const { warnings } = await engine.check('router', { id: 'a', ...TASK, criteria, rewardBasis: [] }, wording.en);
    expect(warnings).toContainEqual({ code: 'do_nothing_passes' });
  });

  test('in the basis leave the reward unknown, unless another part fails', async () => {
    expect(await scoreOf([resume, ...restart], named)).toMatchObject({ verdict: 'unscored', judging: 'awaited' });
    expect((await scoreOf([], named)).verdict).toBe('fail');
  });

  test('in the basis keep an unjudged failure out of the rates, unless a result file scored it', async () => {
    const unjudged = async (scenario, ending, more) => {
      const run = { ...runOf([customer('Hi'), reply('OK'), ...ending], { ...TASK, ...scenario }), ...more };
      return reportRow(run, (await engine.score(run)).result).unjudged;
    };
    expect(await unjudged(named, [STOP])).toBe('awaited');
    expect(await unjudged(named, [STOP], { recordedReward: 0 })).toBeUndefined();
    expect(await unjudged(named, recorded('I'))).toBeUndefined();
    expect(await unjudged({ criteria }, [STOP])).toBeUndefined();
  });

  test('take a recorded judgement with no quotation, but no other', async () => {
    const result = await scoreOf([resume, ...restart], named, recorded('I'));
    expect(result).toMatchObject({ verdict: 'fail', verdictWithoutJudge: 'pass' });
    expect((await scoreOf([resume, ...restart], named, recorded('I', 'model'))).verdict).toBe('error');
  });
});

describe('a live run ends', () => {
  const play = async (players) => (await playRun(engine, runOf([], TASK), players)).events;

  test('at ten failed calls of both sides together', async () => {
    const failing = ({ messages }) => ({ text: 'Hi', calls: messages.at(-1)?.calls?.length ? [] : [call('nothing')] });
    const events = await play({ agent: failing, customer: failing });
    expect([events.flatMap(({ calls = [] }) => calls).length, events.at(-1).end]).toEqual([10, 'EXHAUSTED']);
  });

  test('at step 200, even if that step holds a marker', async () => {
    const stopping = ({ messages }) => ({ text: messages.length < 198 ? 'Hi' : 'Bye ###STOP###' });
    const answers = () => ({ text: 'OK' });
    expect((await play({ agent: answers, customer: stopping })).at(-1).marker).toBe('STOP');
    const oneCall = (turn) => (turn.messages.length === 1 ? { calls: [call('get_line')] } : answers());
    expect((await play({ agent: oneCall, customer: stopping })).at(-1).end).toBe('EXHAUSTED');
  });
});

test('an action that nobody took is named with the arguments that are compared, and no other', async () => {
  const { causes } = await scoreOf([], { actions: [{ ...RESUME, compare: [] }], rewardBasis: ['actions_taken'] });
  expect(causes.map(({ expected }) => expected)).toEqual([{}]);
});
