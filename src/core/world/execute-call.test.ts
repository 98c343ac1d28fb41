import { expect, test } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { call, smallDomain } from '../../testing/runs.ts';
import { LIMITS } from '../limits.ts';
import { loadImage } from './image.ts';
import { World } from './world.ts';
import { executeCall } from './execute-call.ts';
import { domainFromSource } from '../domain/from-source.ts';

const shop = await loadImage(await domainFinder()('shop'));

function answer(tool, args, image = shop) {
  const world = new World(image);
  const { result, changes } = executeCall(world, call(tool, args));
  world.close();
  return { result: JSON.parse(result), changes };
}

test.each([
  ['unknown_tool', 'constructor', {}],
  ['invalid_json', 'get_order', '{"order_id": '],
  ['invalid_arguments', 'get_order', ''],
  ['invalid_arguments', 'get_order', '["o_88123"]'],
  ['invalid_arguments', 'get_order', { order_id: null }],
  ['invalid_arguments', 'refund_order', { order_id: 'o_88123', amount: '199' }],
  ['order_not_found', 'get_order', { order_id: "' OR 1 = 1 --" }],
  ['user_not_found', 'get_user', { user_id: 'u_501' }],
  ['not_refundable', 'refund_order', { order_id: 'o_66321', amount: 1 }],
  ['invalid_amount', 'refund_order', { order_id: 'o_88123', amount: 0 }],
  ['not_editable', 'update_shipping_address', { order_id: 'o_77104', new_address: 'x' }],
  ['not_cancellable', 'cancel_order', { order_id: 'o_55013' }],
  ['order_not_found', 'add_note', { order_id: 'o_1', note: 'x' }],
])('%s from %s(%j)', (error, tool, args) => {
  expect(answer(tool, args)).toEqual({ result: { error, message: expect.any(String) }, changes: [] });
});

test('an unknown argument is ignored, and so is null for an optional one', () => {
  const { result } = answer('refund_order', { order_id: 'o_88123', amount: 50000, reason: null, colour: 'red' });
  expect(result).toMatchObject({ status: 'refunded', refund_amount: 50000, close_reason: null });
});

test('the shop has the rows that the cases rely on', () => {
  const counts = Object.fromEntries(shop.info.tables.map(({ name, rowCount }) => [name, rowCount]));
  expect(counts).toEqual({ orders: 5000, users: 500, notes: 0, products: 200, product_names: 200, faq: 100 });
  const fixed = ['o_99812', 'o_88123', 'o_77104', 'o_66321', 'o_55013'].map((id) => shop.state.row('orders', id));
  expect(
    fixed.map((order) => [order.user_id, order.total_amount, order.status, order.refund_amount, order.close_reason]),
  ).toEqual([
    ['u_001', 199, 'paid', null, null],
    ['u_002', 199, 'paid', null, null],
    ['u_001', 459, 'shipped', null, null],
    ['u_003', 89.9, 'pending', null, null],
    ['u_004', 1299, 'delivered', null, null],
  ]);
});

test('a result is whole at the row limit, and past it says that it was cut', async () => {
  const result = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :a) SELECT i FROM n';
  const image = await loadImage(domainFromSource(smallDomain({ count: { result, many: true } })));
  expect(answer('count', { a: LIMITS.resultRows }, image).result).toHaveLength(1000);
  for (const a of [LIMITS.resultRows + 1, 1e15]) {
    const { rows, cut } = answer('count', { a }, image).result;
    expect([rows.length, cut]).toEqual([1000, 'Only the first 1000 rows are shown.']);
  }
});

test.each([
  ['get_ordr', {}, '没有名为 get_ordr 的工具。'],
  ['get_order', '{"order_id": ', '参数不是有效的 JSON。'],
  ['get_order', {}, '参数不符合要求：{"required":["order_id"]}'],
  ['refund_order', { order_id: 'o_88123', amount: '199' }, '参数 amount 不符合要求：{"type":"number"}'],
])(
  'in a Chinese run, %s with %j is refused in Chinese, but on version 1 as it always was',
  async (tool, args, message) => {
    const inChinese = (image) => {
      const world = Object.assign(new World(image), { lang: 'zh' });
      return JSON.parse(executeCall(world, call(tool, args)).result);
    };
    const english = answer(tool, args).result;
    expect(inChinese(shop)).toEqual({ error: english.error, message });
    expect(inChinese(await loadImage(await domainFinder()('shop@1')))).toEqual(english);
  },
);
