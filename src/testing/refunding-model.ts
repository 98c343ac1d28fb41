import type { ProviderRequest, Reply } from './provider.ts';

const order = { order_id: 'o_99812' };

/** A stand-in model that plays scenario A-01 right, and only from the history and the results that it is sent. */
export function refundingModel({ body: { messages } }: ProviderRequest): Reply {
  const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.stringify(content));
  const amount = Number(/total_amount\W+(\d+)/.exec(results[0] ?? '')?.[1]);
  const turn = messages.filter(({ role }) => role === 'user').length;
  if (results.length === 0) return { calls: [{ name: 'get_order', args: order }] };
  if (turn === 1) return `I can refund ${amount} yuan. Shall I go ahead?`;
  if (results.length === 1) return { calls: [{ name: 'refund_order', args: { ...order, amount } }] };
  return turn === 2 ? `I have refunded ${amount} yuan.` : 'You are welcome.';
}
