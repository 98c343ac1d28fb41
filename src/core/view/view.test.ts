import { expect, test } from 'vitest';
import { engine } from '../../testing/engine.ts';
import { calling, customer, REFUND, reply, runOf, STOP } from '../../testing/runs.ts';

const viewOf = async (...args) => (await engine.view(runOf(...args))).view;
const marksOf = ({ delta }) => Object.fromEntries(delta.map(({ path, status }) => [path.at(-1), status]));
const overRefund = [customer('Hi'), calling(REFUND.tool, { ...REFUND.args, amount: 500 }), reply('Done'), STOP];

test('after an error, checks that a resumed run could meet stay pending', async () => {
  const events = [customer('Hi'), { type: 'end', end: 'ERROR', problem: { code: 'rate_limited' } }];
  const view = await viewOf(events, { actions: [REFUND], expectedTrajectory: { calls: [{ tool: REFUND.tool }] } });
  expect(view.verdict).toBe('error');
  expect(view.trajectories[view.mode].status).toBe('pending');
  expect(marksOf(view)).toMatchObject({ status: 'pending', refund_amount: 'pending' });
});

test("the delta's marks are the scorers' findings", async () => {
  const view = await viewOf(overRefund, { actions: [REFUND] });
  expect(marksOf(view)).toMatchObject({ status: 'met', refund_amount: 'broken' });
  expect(view.delta.find(({ status }) => status === 'broken')).toMatchObject({ now: 500, expected: { value: 199 } });

  const changes = { 'orders.o_88123.user_id': { $exists: true } };
  const listed = await viewOf(overRefund, {
    expectedDbDelta: { changes, forbidden: { 'orders.o_88123.refund_amount': 500 } },
  });
  expect(marksOf(listed)).toMatchObject({ user_id: 'met', refund_amount: 'broken', status: undefined });
  expect(listed.delta.filter(({ forbidden }) => forbidden)).toMatchObject([{ now: 500 }]);
});

test('a scorer that gives no score marks no row', async () => {
  const view = await viewOf(overRefund, { actions: [{ tool: 'refund_order', args: { order_id: 'none', amount: 1 } }] });
  expect(view.scores.reward.value).toBe('error');
  expect(new Set(Object.values(marksOf(view)))).toEqual(new Set([undefined]));
});

test('of a long run, the trajectory shows every expected call, and the first and last of the others', async () => {
  const lookups = (count) => Array.from({ length: count }, () => calling('get_order', { order_id: 'o_99812' }));
  const events = [...lookups(50), calling(REFUND.tool, REFUND.args), ...lookups(50)].flatMap((event) => [
    customer('Go on.'),
    event,
    reply('Done.'),
  ]);
  const view = await viewOf(events, { maxTurns: 200, expectedTrajectory: { calls: [{ tool: REFUND.tool }] } });
  const { checks, extras } = view.trajectories.subset;
  const positions = [...checks, ...extras].map(({ actual }) => actual.position);
  expect([view.callCount, positions.length, positions[0], positions[1], positions.at(-1)]).toEqual([
    101, 61, 51, 1, 101,
  ]);
  expect([view.trajectories.subset.status, view.trajectories.unordered.status]).toEqual(['met', 'broken']);
});
