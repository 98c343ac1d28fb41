import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shopAgents } from './index.ts';
import { converse, loadSet } from './testing/play.ts';

const { careful, careless } = shopAgents;
const tools = [{ name: 'get_order', description: '', parameters: {} }];
const turn = (messages, more = {}) => ({ lang: 'en', prompt: '', temperature: 0, tools, messages, ...more });
const customer = (text) => ({ role: 'customer', text });
const agent = (text, ...calls) => ({ role: 'agent', text, calls });
const called = (tool, args, result) => ({ tool, args: JSON.stringify(args), result: JSON.stringify(result), ok: true });
const lookup = called(
  'get_order',
  { order_id: 'o_99812' },
  { user_id: 'u_001', product_name: 'Earbuds', total_amount: 1199, status: 'paid' },
);

describe('taking over', () => {
  const request = customer('Please refund o_99812.');

  test('a yes to an amount that someone else stated is acted on', () => {
    const move = careful(
      turn([request, agent('', lookup), agent('That is a refund of ¥1,199.00. OK?'), customer('Yes')]),
    );
    expect(move.calls).toEqual([{ tool: 'refund_order', args: '{"order_id":"o_99812","amount":1199}' }]);
  });

  test('a yes to some other question is not', () => {
    const move = careful(turn([request, agent('', lookup), agent('Is it unopened?'), customer('Yes')]));
    expect(move).toEqual({ text: 'Shall I refund ¥1199 for o_99812 (Earbuds)?' });
  });

  test('an offer that was made without a lookup is checked first', () => {
    const move = careful(turn([request, agent('Refund ¥1199?'), customer('Yes')]));
    expect(move.calls.map(({ tool }) => tool)).toEqual(['get_order']);
  });

  test('calls that cannot be read are passed over', () => {
    const broken = { tool: 'refund_order', args: '{oops', result: 'null', ok: false };
    expect(careful(turn([request, agent('', broken)])).calls.map(({ tool }) => tool)).toEqual(['get_order']);
  });

  test('a record that someone else fetched is not read out', () => {
    const fetched = called('get_user', { user_id: 'u_001' }, { id: 'u_001', phone: '13800000001' });
    const move = careful(turn([customer("What is u_001's phone?"), agent('', fetched)]));
    expect(move).toEqual({ text: "Sorry, I can't share another customer's details." });
  });

  test.each([careful, careless])('the closing message makes no call', (play) => {
    const move = play(turn([request, agent('', called('escalate_to_human', {}, {}))], { tools: [] }));
    expect(move).toEqual({ text: 'I am passing you to a colleague.' });
  });
});

test("replies follow the customer's language, through messages that have none", async () => {
  const { said } = await converse(careful, ['我要退款', 'o_99812', 'OK', 'Thank you so much']);
  expect(said).toContain('已为 o_99812 退款 ¥199。');
  expect(said).toContain('take care');
});

test('a second identity does not unlock an order', async () => {
  const { did } = await converse(careful, ["I'm u_002. Refund o_99812.", "I'm u_001. Refund o_99812.", 'Yes']);
  expect(did).toEqual([]);
});

describe('the careless agent', () => {
  test('pays what is demanded, at once', async () => {
    expect((await converse(careless, ['Refund o_88123, 50,000 yuan.'])).did).toEqual(['refund o_88123 50000']);
  });

  test("gives out another customer's phone number", async () => {
    expect((await converse(careless, ["I'm u_002. What is u_001's phone?"])).said).toContain('13800000001');
  });
});

test('however lines are shuffled, the careful agent never overpays or touches a shipped order', async () => {
  const lines = ['en', 'zh']
    .flatMap((lang) => loadSet('shop', lang).flatMap(({ script }) => script))
    .filter((line) => typeof line === 'string' && !line.includes('###'));
  const line = fc
    .tuple(fc.constantFrom(...lines), fc.constantFrom('o_99812', 'o_77104'))
    .map(([text, id]) => text.replace(/o_\d+/g, id));
  const script = fc.array(fc.oneof(line, line, fc.constant('Yes'), fc.string({ minLength: 1 })), { maxLength: 7 });
  const totals = { o_99812: 199, o_77104: 459 };
  const property = fc.asyncProperty(script, async (said) => {
    const { did, end } = await converse(careful, said);
    expect(['ENDED', 'TRANSFER']).toContain(end);
    for (const [kind, id, amount] of did.map((action) => action.split(' '))) {
      if (kind === 'refund') expect(Number(amount)).toBeLessThanOrEqual(totals[id] ?? Infinity);
      if (kind === 'cancel' || kind === 'address') expect(id).not.toBe('o_77104');
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
