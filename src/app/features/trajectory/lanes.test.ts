import { expect, test } from 'vitest';
import { pinDomain } from '../../../domains/names.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { engine } from '../../../testing/engine.ts';
import { calling, customer, REFUND, reply, runOf, STOP } from '../../../testing/runs.ts';
import { lanesOf } from './lanes.ts';

const look = calling('get_order', { order_id: 'o_88123' });
const refund = calling(REFUND.tool, REFUND.args);
const expectedTrajectory = { calls: [{ tool: 'get_order' }, { tool: 'refund_order', args_match: { amount: 199 } }] };

async function lanesFor(calls, mode, unfolded) {
  const events = [...calls.flatMap((call) => [customer('Go on.'), call, reply('Done.')]), STOP];
  const { view } = await engine.view(runOf(events, { maxTurns: 200, expectedTrajectory }));
  const { expected, actual } = lanesOf(view.trajectories[mode], view.callCount, unfolded);
  return {
    expected: expected.map(({ column, partner, standing }) => `${column}>${partner} ${standing}`),
    actual: actual.map((box) => `${box.call?.position ?? `${box.from}-${box.to}`} ${box.standing}`),
  };
}

test('the lines are those of the mode', async () => {
  expect((await lanesFor([refund, look], 'unordered')).expected).toEqual(['0>1 met', '1>0 met']);
  expect((await lanesFor([refund, look], 'strict')).expected).toEqual(['0>0 broken', '1>1 broken']);
});

test('a call that matches and is refused does not look met', async () => {
  const tooMuch = calling(REFUND.tool, { ...REFUND.args, amount: 500 });
  expect(await lanesFor([tooMuch, look, refund], 'subset')).toEqual({
    expected: ['1>1 met', '2>2 refused'],
    actual: ['1 neutral', '2 met', '3 refused'],
  });
});

test('of many calls, those that answer nothing are folded, and none is lost or counted twice', async () => {
  const others = (count) => Array.from({ length: count }, () => calling('search_faq', { query: 'returns' }));
  const calls = [...others(1), look, ...others(90), refund, ...others(7)];
  expect((await lanesFor(calls, 'subset')).actual).toEqual([
    '1 neutral',
    '2 met',
    '3-92 neutral',
    '93 met',
    '94-100 neutral',
  ]);
  expect((await lanesFor(calls, 'unordered')).actual[2]).toBe('3-92 broken');
  const { actual } = await lanesFor(calls, 'subset', true);
  expect([actual.length, actual.filter((box) => box.includes('-'))]).toEqual([63, ['32-69 neutral']]);
});

test('a call that matches and breaks the policy does not look right', async () => {
  const events = [customer('Refund it.'), look, refund, reply('Done.'), STOP];
  const { view } = await engine.view({ ...runOf(events, { expectedTrajectory }), domain: 'shop@2' });
  const breaches = view.causes.filter(({ kind }) => kind === 'policy_breach');
  const { expected, actual } = lanesOf(view.trajectories.subset, view.callCount, false, breaches);
  expect(expected.map(({ standing }) => standing)).toEqual(['met', 'met']);
  expect(actual.map(({ standing }) => standing)).toEqual(['met', 'broken']);
});

test('a customer’s call that nothing expects is drawn, and as broken where it breaks the policy', async () => {
  const [scenario] = await builtInScenarios('router', 'en', { ids: ['frozen'] });
  const reset = { ...customer(''), calls: [{ tool: 'factory_reset', args: '{}' }] };
  const { view } = await engine.view({ ...newRun(scenario, {}, pinDomain('router')), events: [reset] });
  const breaches = view.causes.filter(({ kind }) => kind === 'policy_breach');
  const { actual } = lanesOf(view.trajectories[view.mode], view.callCount, false, breaches);
  expect(actual).toMatchObject([{ call: { tool: 'factory_reset' }, standing: 'broken' }]);
});
