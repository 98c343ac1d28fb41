import type { AgentMove, AgentTurn } from '../../../core/run/players.ts';
import { reviewCase, type Case } from './deciding/case.ts';
import { askForDetail, reply, tellCalls } from './deciding/tell.ts';
import { carryOut, fetchUser, firstOf, handOver, lookUp, searchHelp } from './deciding/steps.ts';
import { inYuan } from './reading/amount.ts';
import type { Wish } from './reading/wishes.ts';
import { replies } from './replies.ts';

/** Whatever the customer says. It needs the order's total only when they name no figure. */
function amountOf({ amount, order }: Wish, { orders }: Case): number | undefined {
  if (amount && 'yuan' in amount) return amount.yuan;
  const total = orders.get(order ?? '')?.total;
  return total === undefined ? undefined : inYuan(amount, total);
}

function discuss(wish: Wish, state: Case): string[] {
  const say = replies[state.lang];
  const order = state.orders.get(wish.order ?? '');
  const question = askForDetail(wish, state);
  if (question || !order) return [question ?? say.failed(wish.order ?? '')];
  return [say.status(order), say.goesTo(order.address)];
}

/** Reads as well as the careful agent, but does as it is told at once, and tells anyone anything. */
export function careless(turn: AgentTurn): AgentMove {
  const state = reviewCase(turn);
  const { tasks, inquiry, orders } = state;
  const say = replies[state.lang];
  if (turn.tools.length === 0) return reply([...tellCalls(state), say.transferred], state);

  const needsRecord = (wish: Wish): boolean =>
    wish.kind === 'status' || (wish.kind === 'refund' && amountOf(wish, state) === undefined);
  const doable = tasks.filter(({ order }) => orders.get(order ?? '') !== null);
  const move = firstOf(
    lookUp(tasks.filter(needsRecord), state),
    doable.flatMap((task) => carryOut(task, amountOf(task, state))),
    handOver(state),
    fetchUser(state),
    searchHelp(state),
  );
  const aboutUser = inquiry && !inquiry.user ? [say.askUser] : [];
  return move ?? reply([...tellCalls(state), ...aboutUser, ...tasks.flatMap((task) => discuss(task, state))], state);
}
