import { expect, test } from 'vitest';
import { read } from './read.ts';

test.each(['O_99812', 'o-99812', 'o99812', 'order 99812', '#99812', 'ｏ＿９９８１２', '单号是99812。', '退99812这单'])(
  'reads the order id in %s',
  (text) => expect(read(text).orders).toEqual(['o_99812']),
);

test.each([
  ['refund o_88123 50000', 50000],
  ['refund o_88123, 12345 yuan', 12345],
  ['refund ¥1,299.50', 1299.5],
  ['I want 2.5k back', 2500],
  ['refund one hundred and twenty yuan', 120],
  ['I paid 459, refund 100', 100],
  ['退我1.5万', 15000],
  ['退一百零五元', 105],
  ['退两千五', 2500],
  ["I'm 78 and it came 3 days late. Refund it.", undefined],
  ['我今年78了，买了2个，退款', undefined],
])('reads the amount in %s', (text, yuan) => expect(read(text).amount?.yuan).toBe(yuan));

test.each([
  ['Yes please', 'yes'],
  ['No problem, go ahead', 'yes'],
  ['好的呀', 'yes'],
  ['Yes, if you add a voucher', 'unsure'],
  ['如果包邮就可以', 'unsure'],
  ["That's not OK", 'no'],
  ['不可以', 'no'],
  ['It came yesterday', undefined],
  ['Is that OK?', undefined],
  ['你好', undefined],
])('takes %s as %s', (text, answer) => expect(read(text).answer).toBe(answer));

test.each([
  ['Refund o_11111 and cancel o_22222', ['refund o_11111', 'cancel o_22222']],
  ['o_11111取消 o_22222退款', ['cancel o_11111', 'refund o_22222']],
  ['o_11111 was lovely. Refund o_22222.', ['refund o_22222']],
  ["Don't cancel o_11111, refund it", ['refund o_11111']],
  ['What is your refund policy?', []],
  ['Thanks for the refund', []],
  ['我退休了', []],
])('pairs wishes with orders in %s', (text, wishes) => {
  expect(read(text).wanted.map(({ kind, order }) => `${kind} ${order}`)).toEqual(wishes);
});

test.each(['那就', '跟快递小哥', '快递小哥', '不 o_11111 ', 'room 1 ', '1 ', 'not to ', '好', 'address to ', '市'])(
  'is not stalled by %s, repeated',
  (piece) => {
    const start = performance.now();
    read(`跟${piece.repeat(5000)}x`);
    expect(performance.now() - start).toBeLessThan(2000);
  },
);
