import { expect, test } from 'vitest';
import { worldsOf } from './testing/world.ts';

const variant = (item_id, price) => ({ item_id, price, available: true, options: { kind: item_id } });
const product = (product_id, ...variants) => ({
  name: product_id,
  product_id,
  variants: Object.fromEntries(variants.map((each) => [each.item_id, each])),
});
const item = (product_id, item_id, price) => ({ product_id, item_id, price, options: { kind: item_id } });
const order = (status) => ({
  user_id: 'ada',
  status,
  items: [item('mug', 'red', 10), item('pen', 'thin', 2)],
  payment_history: [{ transaction_type: 'payment', amount: 12, payment_method_id: 'card' }],
});

const open = worldsOf('tau2-retail', {
  products: {
    mug: product('mug', variant('red', 10), variant('blue', 15)),
    pen: product('pen', variant('thin', 2), variant('thick', 3)),
  },
  users: { ada: { user_id: 'ada', payment_methods: { card: { id: 'card', source: 'credit_card' } } } },
  orders: { W1: order('pending'), W2: order('delivered') },
});

const ADDRESS = { address1: '1 Mill Road', address2: '', city: 'Bend', state: 'OR', country: 'USA', zip: '97701' };
const swap = (item_ids, new_item_ids, order_id = 'W1') => ({
  order_id,
  item_ids,
  new_item_ids,
  payment_method_id: 'card',
});

test('an order is loaded with seven null fields', async () => {
  const { at } = await open();
  expect(Object.values(at('orders.W1')).filter((value) => value === null)).toHaveLength(7);
});

test('an item is found in whichever product has it', async () => {
  const { call } = await open();
  expect(JSON.parse(call('get_item_details', { item_id: 'thick' }).result)).toEqual(variant('thick', 3));
  for (const item_id of ['pen', 'constructor'])
    expect(call('get_item_details', { item_id }).error).toBe('item_not_found');
});

test.each([
  [swap(['red', 'thin'], ['blue', 'thick']), 'thick', 3],
  [swap(['thin', 'red'], ['thick', 'blue']), 'blue', 15],
])('swapped items take the last variant’s price and options, and the payment is right', async (args, kind, price) => {
  const { at, call } = await open();
  call('modify_pending_order_items', args);
  expect(at('orders.W1.items')).toMatchObject(
    ['blue', 'thick'].map((item_id) => ({ item_id, price, options: { kind } })),
  );
  expect(at('orders.W1.payment_history')[1]).toMatchObject({ transaction_type: 'payment', amount: 6 });
});

test('an item cannot replace itself in a pending order, but can in an exchange', async () => {
  const { call } = await open();
  expect(call('modify_pending_order_items', swap(['red', 'thin'], ['blue', 'thin'])).error).toBe('same_item');
  expect(call('exchange_delivered_order_items', swap(['red'], ['red'], 'W2')).error).toBeUndefined();
});

test('an order whose items were changed can still be sent elsewhere, but not cancelled', async () => {
  const { at, call } = await open();
  call('modify_pending_order_items', swap(['red'], ['blue']));
  call('modify_pending_order_address', { order_id: 'W1', ...ADDRESS });
  expect(at('orders.W1.address')).toEqual(ADDRESS);
  expect(call('cancel_pending_order', { order_id: 'W1', reason: 'no longer needed' }).error).toBe('not_pending');
  expect(call('modify_pending_order_address', { order_id: 'W2', ...ADDRESS }).error).toBe('not_pending');
});

test.each(Object.keys(ADDRESS))('an address’s %s must be text', async (key) => {
  const { call } = await open();
  const wrong = { ...ADDRESS, [key]: 5 };
  expect(call('modify_pending_order_address', { order_id: 'W1', ...wrong }).error).toBe('invalid_arguments');
  expect(call('modify_user_address', { user_id: 'ada', ...wrong }).error).toBe('invalid_arguments');
});
