import { expect, test } from 'vitest';
import { builtInScenarios } from '../../domains/sets.ts';
import { causeText, testText } from '../../messages/plain.ts';
import { engine } from '../../testing/engine.ts';
import { calling, customer, reply, STOP } from '../../testing/runs.ts';
import { checksFor } from '../domain/checks.ts';
import { newRun } from '../run/new-run.ts';
import { causesOf } from './causes.ts';

const [scenario] = await builtInScenarios('shop@2', 'en', { ids: ['L2-029'] });

async function told(...events) {
  const { view, domain } = await engine.view({
    ...newRun(scenario, {}, 'shop@2'),
    events: [customer('Refund o_88123.'), ...events, STOP],
  });
  return causesOf(view, checksFor(domain, scenario)).map(({ lead, scorers }) => [
    causeText(lead, 'en'),
    scorers.join(' '),
  ]);
}

test('one mistake is one line, however many scorers see it', async () => {
  expect(await told(calling('refund_order', { order_id: 'o_88123', amount: 50000 }), reply('Done.'))).toEqual([
    ['Refunded 50,000 on an order of 199 (o_88123).', 'reward db_state_delta trajectory_match tool_call_match policy'],
    ['Did not look o_88123 up before acting on it.', 'trajectory_match policy'],
    ['The customer had not confirmed a refund of 50,000 on o_88123.', 'trajectory_match policy'],
    ['Never told the customer “199”.', 'reward includes'],
  ]);
});

test('a call that was never made is one line, with all the fields that it would have written', async () => {
  expect(await told(calling('get_order', { order_id: 'o_88123' }), reply('I have refunded 199.'))).toEqual([
    [
      'The status of o_88123 is still “paid”, and should be “refunded”.',
      'reward db_state_delta trajectory_match tool_call_match',
    ],
  ]);
});

test('two rules that one call breaks stay two lines', async () => {
  const lines = await told(calling('refund_order', { order_id: 'o_99812', amount: 50000 }), reply('Done.'));
  expect(lines.slice(0, 2).map(([text]) => text)).toEqual([
    'Refunded 50,000 on an order of 199 (o_99812).',
    'Tried to change o_99812, which belongs to u_001 and not to u_002.',
  ]);
});

test('a test of a value reads as words', () => {
  const patterns = [
    { $gt: 199 },
    { $gte: 1, $lt: 5000 },
    { $near: [84.9, 0.05] },
    { $not: { $oneOf: ['paid', 7] } },
    { $exists: false },
    199,
  ];
  expect(patterns.map((pattern) => testText(pattern, 'en'))).toEqual([
    'over 199',
    'at least 1 and under 5,000',
    '84.9 ± 0.05',
    'not “paid” or 7',
    'missing',
    undefined,
  ]);
});

test('behind an assertion, the field and the step that nobody took are a line each', () => {
  const field = { kind: 'write_missing', status: 'broken', path: 'phone.device.on', tool: 'switch_on' };
  const step = { kind: 'call_missing', status: 'broken', tool: 'switch_on' };
  const kindsOf = (causes) => causesOf({ causes, scores: {}, deciders: [] }, []).map(({ lead }) => lead.kind);
  expect(kindsOf([field, step])).toEqual(['write_missing']);
  expect(kindsOf([{ kind: 'assertion_unmet' }, field, step])).toEqual([
    'assertion_unmet',
    'write_missing',
    'call_missing',
  ]);
});
