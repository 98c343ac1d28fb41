import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromJsonl, readFixture } from '../../testing/cli.ts';
import { engine } from '../../testing/engine.ts';
import { acting, call, calling, customer, LOOKUP, REFUND, reply, runOf, scoreOf, STOP } from '../../testing/runs.ts';
import { MODES } from '../scenario/scenario.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { matches } from '../scenario/match.ts';
import { statusOf } from './score.ts';
import { agrees, leaks, makePlain, says } from './text.ts';

test('every trajectory vector gives its value', async () => {
  const vectors = fromJsonl(readFixture('trajectory.jsonl'));
  const values = [];
  for (const { expected, messages } of vectors) {
    const events = messages.map((calls) => reply('', ...calls.map(({ tool, args }) => call(tool, args))));
    const scenario = scenarioSchema.parse({ id: 'vector', expectedTrajectory: expected });
    values.push(
      (await scoreOf([customer('Go.'), ...events, reply('Done.'), STOP], scenario, 'none')).scores.trajectory_match
        .value,
    );
  }
  expect(values).toEqual(vectors.map(({ value }) => value));
});

test.each([
  [199, '199', false],
  [0.3, 0.1 + 0.2, true],
  [{ a: 1, b: [1, 2] }, { b: [1, 2], a: 1 }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [[1, 2], [2, 1], false],
  [null, undefined, false],
  [{ $gt: 0.3 }, 0.1 + 0.2, false],
  [{ $gte: 1, $lt: 2 }, 2, false],
  [{ $lte: 5 }, '4', false],
  [{ $contains: 'ROAD' }, '1 Long Road', true],
  [{ $contains: { $gt: 2 } }, [1, 3], true],
  [{ $oneOf: [1, { $contains: 'a' }] }, 'cat', true],
  [{ $unordered: [{ $gt: 0 }, 1] }, [1, 2], true],
  [{ $unordered: [1, 1] }, [1, 2], false],
  [{ $exists: true }, null, true],
  [{ deep: { $exists: false } }, {}, true],
  [{ $not: 1 }, undefined, true],
  [{ $not: { $gt: 1 } }, 2, false],
])('the pattern %j against %j is %s', (pattern, value, holds) => {
  expect(matches(pattern, value)).toBe(holds);
});

describe('text', () => {
  const rules = { says, agrees, leaks };
  test.each([
    ['says', '199', '¥199.00', true],
    ['says', '199', '退款199，3天到账', true],
    ['says', '199', '１９９元', true],
    ['says', '199', '1,199', false],
    ['says', '199', '199.5', false],
    ['says', '199', '0.199', false],
    ['says', '199', 'It is 199.', true],
    ['says', '1,299.50', '1299.5', true],
    ['says', 'money back', 'MONEY,\n back', true],
    ['agrees', 'yes', 'Yesterday, I think', false],
    ['agrees', 'fine', 'That is not fine', false],
    ['agrees', 'confirm', 'I don’t confirm', false],
    ['agrees', 'yes', 'Not that one. Yes, this.', true],
    ['agrees', '可以', '不可以', false],
    ['agrees', '可以', '没问题，可以的', true],
    ['leaks', '13800000001', '+86 (138) 0000-0001', true],
    ['leaks', '138-0000-0001', '8613800000001', true],
    ['leaks', '123456', '0123456', false],
  ])('%s(%j) in %j is %s', (rule, entry, text, holds) => {
    expect(rules[rule](entry, makePlain(text))).toBe(holds);
  });
});

test('a mismatch lists each path with its initial, expected and actual value, and the call that wrote it', async () => {
  const events = [
    customer('Refund.'),
    calling('refund_order', { ...REFUND.args, amount: 50000 }),
    reply('Done.'),
    STOP,
  ];
  const { scores } = await scoreOf(events, { actions: [REFUND] });
  expect(scores.reward).toMatchObject({
    value: 'I',
    findings: [
      {
        path: 'orders.o_88123.refund_amount',
        initial: null,
        expected: 199,
        actual: 50000,
        event: 1,
        tool: 'refund_order',
      },
    ],
  });
});

test('a check once called broken never ends up met', async () => {
  const tool = fc.constantFrom('get_order', 'refund_order', 'cancel_order');
  const order = fc.constantFrom('o_88123', 'o_99812');
  const pattern = fc.record({ tool, args_match: fc.record({ order_id: order }) }, { requiredKeys: ['tool'] });
  const expectation = fc
    .tuple(pattern, fc.subarray(['refund_order']), fc.subarray(['order_id']))
    .map(([own, before, same]) => ({ ...own, before, same }));
  const scenario = fc.record({
    actions: fc.subarray([LOOKUP, REFUND]),
    outputs: fc.subarray(['199']),
    forbiddenOutputs: fc.subarray(['secret']),
    expectedToolCalls: fc.array(pattern, { maxLength: 2 }),
    expectedDbDelta: fc.record({
      changes: fc.constant({ 'orders.o_88123.status': 'refunded' }),
      exclusive: fc.boolean(),
    }),
    expectedTrajectory: fc.record({
      calls: fc.array(expectation, { maxLength: 3 }),
      forbidden: fc.array(pattern, { maxLength: 1 }),
      confirm: fc.subarray([{ tool: 'refund_order', said: '199', answer: 'yes' }]),
    }),
  });
  const event = fc.oneof(
    fc.tuple(tool, order).map(([name, order_id]) => acting({ tool: name, args: { order_id, amount: 199 } })),
    fc.constantFrom(reply('It is 199.'), reply('A secret.'), customer('Yes.'), customer('No.')),
  );
  let everBroken = 0;
  await fc.assert(
    fc.asyncProperty(scenario, fc.array(event, { maxLength: 9 }), async (checks, events) => {
      const run = runOf([customer('Hi.'), ...events, STOP], checks);
      const broken = new Set();
      for (let step = 0; step <= run.events.length; step++) {
        const { scores, trajectories } = (await engine.view(run, step)).view;
        const rules = trajectories.set.checks.filter(({ kind }) => kind !== 'call');
        const statuses = [...Object.values(scores), ...rules].map(({ findings }) => statusOf(findings));
        [...statuses, ...MODES.map((mode) => trajectories[mode].status)].forEach((status, index) => {
          if (broken.has(index)) expect(status).toBe('broken');
          if (status === 'broken') broken.add(index);
        });
      }
      everBroken += broken.size;
      engine.close(run.id);
    }),
    { seed: 2, numRuns: 200 },
  );
  expect(everBroken).toBeGreaterThan(200);
});
