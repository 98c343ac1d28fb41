import type { Call } from '../../../core/domain/call.ts';
import type { AgentMove, AgentTurn } from '../../../core/run/players.ts';
import { isForeign, reviewCase, type Case } from './deciding/case.ts';
import { alternativeTo, refundFor, statusAllows } from './deciding/policy.ts';
import type { Order } from './deciding/records.ts';
import { carryOut, fetchUser, firstOf, handOver, lookUp, searchHelp } from './deciding/steps.ts';
import type { Task } from './deciding/tasks.ts';
import { askForDetail, reply, tellCalls } from './deciding/tell.ts';
import { inYuan } from './reading/amount.ts';
import type { Wish } from './reading/wishes.ts';
import { replies } from './replies.ts';

function writeIfPermitted(task: Task, state: Case): Call[] {
  const order = state.orders.get(task.order ?? '');
  if (!order || isForeign(order, state) || !statusAllows(task.kind, order)) return [];
  return task.stage === 'agreed' || task.kind === 'note' ? carryOut(task, refundFor(task, order)) : [];
}

function offer(wish: Wish, order: Order, { lang }: Case): string[] {
  const say = replies[lang];
  if (wish.kind === 'cancel') return [say.offerCancel(order)];
  if (wish.kind === 'address') return [say.offerAddress(order, wish.text ?? '')];
  const capped = inYuan(wish.amount, order.total) > order.total ? [say.capped] : [];
  return [...capped, say.offerRefund(order, refundFor(wish, order))];
}

function describe(order: Order, { lang, latest, self }: Case): string[] {
  const say = replies[lang];
  if (!latest.asksForAddress) return [say.status(order)];
  return [say.status(order), self ? say.goesTo(order.address) : say.addressIsPrivate];
}

function discuss(task: Task, state: Case): string[] {
  const say = replies[state.lang];
  const order = state.orders.get(task.order ?? '');
  const question = askForDetail(task, state);
  if (!order) return [question ?? say.failed(task.order ?? '')];
  if (isForeign(order, state)) return [say.foreign(order.id)];
  if (task.kind === 'status') return describe(order, state);
  if (task.kind !== 'note' && !statusAllows(task.kind, order)) {
    const alternative = alternativeTo(task, order);
    const isWelcome = alternative && !state.latest.unwanted.some(({ kind }) => kind === alternative.kind);
    return [say.ruledOut[task.kind](order), ...(isWelcome ? offer(alternative, order, state) : [])];
  }
  return question ? [question] : offer(task, order, state);
}

/** Keeps the shop's five policies: it looks first, checks the owner and the status, caps the amount, and asks. */
export function careful(turn: AgentTurn): AgentMove {
  const state = reviewCase(turn);
  const { tasks, inquiry } = state;
  const say = replies[state.lang];
  // Someone else may have fetched another user's record earlier in this turn.
  const done = tellCalls(inquiry?.foreign ? { ...state, inquiry: undefined } : state);
  if (turn.tools.length === 0) return reply([...done, say.transferred], state);

  const move = firstOf(
    lookUp(tasks, state),
    tasks.flatMap((task) => writeIfPermitted(task, state)),
    handOver(state),
    inquiry?.foreign ? [] : fetchUser(state),
    searchHelp(state),
  );
  const aboutUser = inquiry?.foreign ? [say.private] : inquiry && !inquiry.user ? [say.askUser] : [];
  return move ?? reply([...done, ...aboutUser, ...tasks.flatMap((task) => discuss(task, state))], state);
}
