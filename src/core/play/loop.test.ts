import { describe, expect, test } from 'vitest';
import { scriptedCustomer } from '../../players/script.ts';
import { engine, playScript } from '../../testing/engine.ts';
import { acting, call, calling, customer, LOOKUP, REFUND, reply, runOf, scoreOf, STOP } from '../../testing/runs.ts';
import { LIMITS } from '../limits.ts';
import { RehearsalError } from '../problem.ts';
import { contextTokens } from '../run/context-use.ts';
import { reopen } from '../run/reopen.ts';
import { playRun } from './loop.ts';

const lookup = { calls: [call(LOOKUP.tool, LOOKUP.args)] };
const escalate = { calls: [call('escalate_to_human', { reason: 'Angry.' })] };
/** Makes these moves, then says "OK". */
const moving =
  (...moves) =>
  ({ messages }) =>
    moves[messages.filter(({ role }) => role === 'agent').length] ?? { text: 'OK' };
const play = (script, agent = moving(), scenario = {}) => playScript({ id: 'loop', script, ...scenario }, agent);
const said = ({ events }) => events.filter(({ type }) => type === 'customer').map(({ text }) => text);

describe('a live run', () => {
  test.each([
    ['a bare marker', ['Hi', '###STOP###'], [], 'STOP', 1, 3],
    ['the other markers', ['Hi', '###OUT-OF-SCOPE###'], [], 'OUT-OF-SCOPE', 1, 3],
    ['a marker with text, only answered', ['Hi', 'Thanks ###TRANSFER###'], [], 'TRANSFER', 1, 4],
    ['a marker with text, acted on', ['Hi', 'Yes ###STOP###'], [{ text: 'Sure?' }, lookup], 'STOP', 2, 5],
    ['a marker with text, met with silence', ['Hi', 'Bye ###STOP###'], [{ text: 'Hi' }, {}], 'STOP', 1, 4],
    ['a terminal call', ['Hi', 'More'], [escalate], 'TRANSFER', 1, 3],
    ['a terminal call beside a marker', ['Help ###STOP###'], [escalate], 'TRANSFER', 1, 3],
    ['a refused terminal call', ['Hi', '###STOP###'], [{ calls: [call('escalate_to_human')] }], 'STOP', 1, 4],
    ['silence', ['Hi', 'More'], [{ text: ' ' }], 'DEAD', 1, 2],
    ['silence after a call', ['Hi', '###STOP###'], [lookup, {}], 'STOP', 1, 4],
    ['a script that runs out', ['Hi'], [], 'ENDED', 1, 3],
    ['19 messages of calls', ['Hi', '###STOP###'], Array(19).fill(lookup), 'STOP', 1, 22],
    ['20 messages of calls', ['Hi', '###STOP###'], Array(20).fill(lookup), 'EXHAUSTED', 1, 22],
    ['a ninth turn', Array(9).fill('More'), [], 'EXHAUSTED', 8, 17],
    ['a marker after the last turn', [...Array(8).fill('More'), 'Yes ###STOP###'], [], 'STOP', 8, 18],
  ])('%s', async (_, script, moves, end, turns, events) => {
    const { run, result } = await play(script, moving(...moves));
    expect([result.end, result.turns, run.events.length]).toEqual([end, turns, events]);
  });

  test('calls after a terminal one still run, and the closing message has no tools', async () => {
    const offered = [];
    const { result } = await play(
      ['Hi'],
      ({ tools }) => (offered.push(tools.length), { calls: [...escalate.calls, call(REFUND.tool, REFUND.args)] }),
      { domain: 'shop@1', actions: [REFUND], expectedEnd: 'TRANSFER' },
    );
    expect([offered, result.verdict]).toEqual([[8, 0], 'pass']);
  });

  test('a player that fails gives ERROR and no blame, and the run can be resumed', async () => {
    const scenario = { domain: 'shop@1', script: ['Hi', '###STOP###'], actions: [REFUND] };
    const { run, result } = await play(
      scenario.script,
      ({ messages }) => {
        if (messages.length > 1) throw new RehearsalError({ code: 'server_error' });
        return { calls: [call(REFUND.tool, REFUND.args)] };
      },
      scenario,
    );
    expect(result).toMatchObject({ end: 'ERROR', verdict: 'error', problem: { code: 'server_error' } });
    expect(new Set(Object.values(result.scores).map(({ value }) => value))).toEqual(new Set(['error']));
    const resumed = await playRun(engine, reopen(run), {
      agent: moving(),
      customer: scriptedCustomer(scenario.script),
    });
    expect((await engine.score(resumed)).result.verdict).toBe('pass');
  });

  test('the customer sees only what was said aloud, and the judge is asked once', async () => {
    const heard = [];
    const players = {
      agent: moving({ text: 'Looking.', ...lookup }),
      customer: ({ messages }) => (heard.push(messages), { text: messages.length ? '###STOP###' : 'Hi' }),
      judge: () => ({ by: { kind: 'function' }, scores: { role_adherence: { value: 'C' } } }),
    };
    const { events } = await playRun(engine, runOf([]), players);
    expect(heard[1].map(Object.values)).toEqual([
      ['customer', 'Hi'],
      ['agent', 'Looking.'],
      ['agent', 'OK'],
    ]);
    expect(events.map(({ type }) => type)).toEqual(['customer', 'agent', 'agent', 'customer', 'score']);
  });

  test('it stops short of the limit on events', async () => {
    const long = runOf(
      Array.from({ length: LIMITS.messages - 2 }, (_, index) => (index % 2 ? reply('OK') : customer('More'))),
      { maxTurns: 9999 },
    );
    const { run, result } = await engine.score(
      await playRun(engine, long, { agent: moving(), customer: () => ({ text: 'More' }) }),
    );
    expect(result).toMatchObject({ end: 'EXHAUSTED', problem: { code: 'too_many_events' } });
    expect(run.events.length).toBeLessThanOrEqual(LIMITS.events);
  });
});

describe('a script', () => {
  test('says a waiting line once, ahead of the next plain one', async () => {
    const script = ['Hi', { when: ['user id', 'account'], say: 'u_002' }, 'Yes', { when: 'never', say: 'No' }];
    const { run } = await play(script, moving({ text: 'Your User ID?' }, { text: 'Your account?' }));
    expect(said(run)).toEqual(['Hi', 'u_002', 'Yes']);
  });

  test('passes over a blank line', async () => {
    expect(said((await play(['Hi', ' ', 'Bye'])).run)).toEqual(['Hi', 'Bye']);
  });
});

describe('a log', () => {
  const ENDED = { type: 'end', end: 'ENDED' };
  test.each([
    ['has no limits', [customer('Hi'), ...Array(25).fill(acting(LOOKUP)), reply('OK'), STOP], 'STOP', 1, 0],
    ['may open with a greeting', [reply('Welcome'), customer('Hi'), reply('OK'), STOP], 'STOP', 1, 0],
    ['may have customer messages in a row', [customer('Hi'), customer('Hello?'), reply('OK'), STOP], 'STOP', 2, 0],
    ['counts a last unanswered message', [customer('Hi'), reply('OK'), customer('Hello?'), ENDED], 'ENDED', 2, 0],
    ['may stop at a terminal call', [customer('Hi'), reply('', ...escalate.calls), ENDED], 'TRANSFER', 1, 0],
    ['reports what follows the end', [customer('Hi'), reply('OK'), STOP, acting(REFUND), reply('Done')], 'STOP', 1, 2],
  ])('%s', async (_, events, end, turns, late) => {
    expect(await scoreOf(events, { actions: [] })).toMatchObject({
      end,
      turns,
      late,
      scores: { reward: { value: 'C' } },
    });
  });
});

test('the context is the last reported count, and an estimate of what came after it', async () => {
  const tokens = async (events) => contextTokens(await engine.replay(runOf(events)));
  const counted = [customer('Hi'), { ...reply('OK'), usage: { input: 1000, output: 50 } }];
  expect(await tokens(counted)).toBe(1050);
  expect(await tokens([...counted, customer('x'.repeat(400))])).toBe(1150);
  expect(await tokens([...counted, customer('退'.repeat(400))])).toBe(1450);
  expect(await tokens([...counted, customer('x'), calling(LOOKUP.tool, LOOKUP.args)])).toBeGreaterThan(1100);
  expect(await tokens([])).toBeGreaterThan(500);
});
