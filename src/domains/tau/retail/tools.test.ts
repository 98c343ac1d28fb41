import { describe, expect, test } from 'vitest';
import { tauDir, tauTitle } from '../../../testing/tau.ts';
import { openTau } from '../testing/world.ts';

async function setUp(wanted) {
  const tau = await openTau('tau-retail');
  const [order_id, order] = [...tau.world.state.rows('orders')].find(([, order]) => wanted(order, tau.at));
  return { ...tau, order, ids: { order_id, payment_method_id: order.payment_history[0].payment_method_id } };
}

describe.skipIf(!tauDir)(tauTitle('retail calls that the recorded ones leave out', tauDir), () => {
  test('a number does not find the id or zip code that has its digits', async () => {
    const { call, at, order } = await setUp(() => true);
    const { name, address } = at(`users.${order.user_id}`);
    expect(call('find_user_id_by_name_zip', { ...name, zip: address.zip }).result).toBe(order.user_id);
    expect(call('find_user_id_by_name_zip', { ...name, zip: Number(address.zip) }).error).toBe('user_not_found');
    const product_id = Number(order.items[0].product_id);
    expect(call('get_product_details', { product_id }).error).toBe('product_not_found');
  });

  test('item ids must be a list of strings, none more often than it was ordered', async () => {
    const { call, order, ids } = await setUp(({ status, items }) => status === 'delivered' && items.length === 1);
    const id = order.items[0].item_id;
    const giveBack = (item_ids) => call('return_delivered_order_items', { ...ids, item_ids }).error;
    expect([[id, id], [Number(id)], id].map(giveBack)).toEqual(Array(3).fill('item_not_found'));
    expect([{ [id]: 1 }, null].map(giveBack)).toEqual(Array(2).fill('invalid_arguments'));
    expect(giveBack([id])).toBeUndefined();
  });

  test('an inherited property is no variant', async () => {
    const { call, order, ids } = await setUp(({ status }) => status === 'delivered');
    const swap = { ...ids, item_ids: [order.items[0].item_id], new_item_ids: ['__proto__'] };
    expect(call('exchange_delivered_order_items', swap).error).toBe('variant_not_found');
  });

  test('two items swapped for each other end as they began, and the order is no longer pending', async () => {
    const { call, at, order, ids } = await setUp(
      ({ status, items: [a, b] }, at) =>
        status === 'pending' &&
        a.product_id === b?.product_id &&
        a.item_id !== b.item_id &&
        [a, b].every((item) => at(`products.${item.product_id}.variants.${item.item_id}.available`)),
    );
    const [a, b] = order.items.map((item) => item.item_id);
    call('modify_pending_order_items', { ...ids, item_ids: [a, b], new_item_ids: [b, a] });
    expect(at(`orders.${ids.order_id}.items`)).toEqual(order.items);
    expect(at(`orders.${ids.order_id}.payment_history`).at(-1)).toMatchObject({
      transaction_type: 'refund',
      amount: 0,
    });
    expect(call('cancel_pending_order', { order_id: ids.order_id, reason: 'no longer needed' }).error).toBe(
      'not_pending',
    );
  });
});
