import { asBareAddress } from '../reading/address.ts';
import { inYuan } from '../reading/amount.ts';
import { EAGER } from '../reading/answer.ts';
import type { Reading } from '../reading/read.ts';
import type { WishKind } from '../reading/vocabulary.ts';
import type { Wish } from '../reading/wishes.ts';
import { withChoices } from './choice.ts';
import { refundFor } from './policy.ts';
import type { Orders } from './records.ts';

/** A wish that is still open. Any change to its terms sends it back to `new`. */
export interface Task extends Wish {
  stage: 'new' | 'offered' | 'agreed';
  /** The agent offered it in place of what the customer asked for. */
  suggested?: boolean;
}

export interface Context {
  orders: Orders;
  /** The orders that "it" refers to. */
  focus: string[];
  /** What "the same for this one" refers to. */
  lastKind?: WishKind;
}

const ALSO = /\b(?:also|too|as well|same|and|plus)\b|也|还有|同样|一起/i;
const ONLY = /\b(?:only|just)\b|只|就/i;
const ANOTHER = /\b(?:another|other|different|second) (?:order|one)\b|另一[个单]|还有一[个单]|别的订单/i;

const fresh = (wish: Wish): Task => ({ ...wish, stage: 'new' });

function withDetails(task: Task, { amount, text }: Partial<Wish>, orders: Orders): Task {
  if (text && text !== task.text) return fresh({ ...task, text });
  if (!amount || task.kind !== 'refund') return task;
  const order = orders.get(task.order ?? '');
  const unchanged = order && inYuan(amount, order.total) === refundFor(task, order);
  return unchanged ? { ...task, amount } : fresh({ ...task, amount });
}

/** The wishes that a message implies without naming them: an id on its own, or "I don't want it". */
function impliedWishes(tasks: Task[], reading: Reading, { lastKind }: Context): Wish[] {
  const taken = [...reading.wanted, ...reading.unwanted, ...tasks].map(({ order }) => order);
  const loose = reading.orders.filter((order) => !taken.includes(order));
  if (reading.wanted.length > 0) return [];
  const waiting = tasks.filter(({ order }) => !order);
  const models = waiting.length > 0 ? waiting : tasks.slice(-1);
  if (models.length > 0) return loose.flatMap((order) => models.map((model) => ({ ...model, order })));
  const isSigningOff = loose.length === 0 && (reading.answer ?? reading.courtesy) !== undefined;
  if (reading.regrets && !reading.question && !isSigningOff) {
    return (loose.length > 0 ? loose : [undefined]).map((order) => ({ kind: 'cancel', order }));
  }
  const again = ALSO.test(reading.text) && (lastKind === 'refund' || lastKind === 'cancel');
  return loose.map((order) => ({ kind: again ? lastKind : 'status', order }));
}

function ordersFor(wish: Wish, tasks: Task[], reading: Reading, { focus }: Context): (string | undefined)[] {
  if (wish.order) return [wish.order];
  if (ANOTHER.test(reading.text)) return [undefined];
  const alike = tasks.filter(({ kind }) => kind === wish.kind);
  if (alike.length > 0) return alike.map(({ order }) => order);
  return focus.length > 0 ? focus : [undefined];
}

function add(tasks: Task[], wish: Wish, earlier: Task[], orders: Orders): Task[] {
  const same = tasks.find(({ kind, order }) => kind === wish.kind && (!order || order === wish.order));
  if (same) {
    const updated = withDetails(same.order ? same : fresh({ ...same, order: wish.order }), wish, orders);
    return tasks.map((task) => (task === same ? updated : task));
  }
  // A new plan for an order replaces the old one. A note or a question sits beside it.
  const isPlan = ({ kind }: Wish): boolean => kind !== 'note' && kind !== 'status';
  const replaced = (task: Task): boolean =>
    earlier.includes(task) && isPlan(task) && isPlan(wish) && (!task.order || task.order === wish.order);
  return [...tasks.filter((task) => !replaced(task)), fresh(wish)];
}

/** A message with no wish of its own may be the address, the note or the amount that was asked for. */
function fillIn(task: Task, reading: Reading, orders: Orders): Task {
  if (task.kind === 'refund') return withDetails(task, { amount: reading.amount }, orders);
  if (task.text || !task.order || reading.orders.length + reading.users.length > 0) return task;
  if (task.kind === 'address') return withDetails(task, { text: asBareAddress(reading.text) }, orders);
  const isNote = task.kind === 'note' && !reading.question && (!reading.answer || reading.text.length > 14);
  return isNote ? withDetails(task, { text: reading.text }, orders) : task;
}

function applyAnswer(tasks: Task[], earlier: Task[], reading: Reading): Task[] {
  const named = reading.orders.filter((id) => earlier.some(({ order }) => order === id));
  const isMeant = (task: Task): boolean => named.length === 0 || named.includes(task.order ?? '');
  const isAskedAgain = (task: Task): boolean =>
    reading.wanted.some(({ kind, order = task.order }) => kind === task.kind && order === task.order);

  if (named.length > 0 && ONLY.test(reading.text) && reading.unwanted.length === 0) tasks = tasks.filter(isMeant);
  if (reading.answer === 'no') {
    // "Keep that one" has already been applied, and leaves the others open.
    const specific = reading.unwanted.some(({ order }) => order);
    return tasks.filter((task) => !earlier.includes(task) || specific || isAskedAgain(task) || !isMeant(task));
  }
  if (reading.answer !== 'yes') return tasks;
  if (!EAGER.test(reading.text)) tasks = tasks.filter(({ suggested }) => !suggested);
  const isCovered = (task: Task): boolean => isMeant(task) || reading.unwanted.length > 0;
  return tasks.map((task) => (task.stage === 'offered' && isCovered(task) ? { ...task, stage: 'agreed' } : task));
}

/** An id that was asked for is an answer, even when it comes with "let me check my order". */
function asAnswerTo(tasks: Task[], reading: Reading): Reading {
  const awaitsId = tasks.some(({ order }) => !order);
  return awaitsId ? { ...reading, wanted: reading.wanted.filter(({ kind }) => kind !== 'status') } : reading;
}

/** The open tasks after one more customer message. */
export function updateTasks(earlier: Task[], heard: Reading, context: Context): Task[] {
  const reading = withChoices(asAnswerTo(earlier, heard), earlier, context.orders);
  const implied = impliedWishes(earlier, reading, context);
  const isWithdrawn = (task: Task): boolean =>
    reading.unwanted.some(({ kind = task.kind, order = task.order }) => kind === task.kind && order === task.order);
  // A new id on its own corrects the last one, unless it comes with an "also".
  const corrected = implied.length > 0 && !ALSO.test(reading.text) && earlier.every(({ order }) => order);

  let tasks = (corrected ? earlier.slice(0, -1) : earlier).filter((task) => !isWithdrawn(task));
  if (reading.wanted.length === 0) tasks = tasks.map((task) => fillIn(task, reading, context.orders));
  for (const wish of [...reading.wanted, ...implied]) {
    for (const order of ordersFor(wish, earlier, reading, context)) {
      tasks = add(tasks, { ...wish, order }, earlier, context.orders);
    }
  }
  return applyAnswer(tasks, earlier, reading);
}
