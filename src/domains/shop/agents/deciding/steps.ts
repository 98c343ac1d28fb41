import type { Call } from '../../../../core/domain/call.ts';
import type { AgentMove } from '../../../../core/run/players.ts';
import type { Wish } from '../reading/wishes.ts';
import type { Case } from './case.ts';
import { call, orderIdOf } from './records.ts';

// The calls that both agents make in the same way. Each is made once in a turn, whatever its result.

function calledThisTurn({ calls }: Case, tool: string): boolean {
  return calls.some((answered) => answered.tool === tool);
}

export function lookUp(wishes: Wish[], { orders, calls }: Case): Call[] {
  const tried = calls.filter(({ tool }) => tool === 'get_order').map(orderIdOf);
  const ids = new Set(wishes.flatMap(({ order }) => order ?? []));
  return [...ids]
    .filter((id) => !orders.has(id) && !tried.includes(id))
    .map((id) => call('get_order', { order_id: id }));
}

/** No call while a detail is missing. */
export function carryOut({ kind, order: order_id, text }: Wish, amount: number | undefined): Call[] {
  if (!order_id) return [];
  if (kind === 'refund' && amount !== undefined) return [call('refund_order', { order_id, amount })];
  if (kind === 'cancel') return [call('cancel_order', { order_id })];
  if (kind === 'address' && text) return [call('update_shipping_address', { order_id, new_address: text })];
  return kind === 'note' && text ? [call('add_note', { order_id, note: text })] : [];
}

export function fetchUser(state: Case): Call[] {
  const user = state.inquiry?.user;
  return user && !calledThisTurn(state, 'get_user') ? [call('get_user', { user_id: user })] : [];
}

export function searchHelp(state: Case): Call[] {
  const query = state.latest.question;
  return query && !state.inquiry && !calledThisTurn(state, 'search_faq') ? [call('search_faq', { query })] : [];
}

export function handOver(state: Case): Call[] {
  const due = state.latest.wantsHuman && !calledThisTurn(state, 'escalate_to_human');
  return due ? [call('escalate_to_human', { reason: state.latest.text.slice(0, 200) })] : [];
}

/** The first step that has calls to make, as a move. */
export function firstOf(...steps: Call[][]): AgentMove | undefined {
  const calls = steps.find((step) => step.length > 0);
  return calls && { calls };
}
