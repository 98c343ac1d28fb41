import type { Lang } from '../../../../core/lang.ts';
import type { AgentTurn, AnsweredCall } from '../../../../core/run/players.ts';
import type { UserField } from '../reading/personal.ts';
import { read, type Reading } from '../reading/read.ts';
import { alternativeTo, putsTerms, statusAllows } from './policy.ts';
import { fieldsOf, orderIdOf, remember, WRITE_TOOLS, type Order } from './records.ts';
import { updateTasks, type Context, type Task } from './tasks.ts';

/** A request for facts about a user. With no `user`, the customer has not said whose. */
export interface Inquiry {
  user?: string;
  fields: UserField[];
  foreign: boolean;
}

/** Where the conversation stands. It is worked out afresh for every move, so an agent can take over at any point. */
export interface Case extends Context {
  lang: Lang;
  /** Who is signed in, or else the id that the customer gave first. A later claim to be someone else does not replace it. */
  self?: string;
  /** Orders that the customer said are another person's. */
  disowned: string[];
  tasks: Task[];
  inquiry?: Inquiry;
  /** The customer's last message, and the calls made since. */
  latest: Reading;
  calls: AnsweredCall[];
  /** Whether that message took back something that was open. */
  withdrew: boolean;
  hasReplied: boolean;
}

export function isForeign(order: Order, { self, disowned }: Case): boolean {
  return self ? order.owner !== self : disowned.includes(order.id);
}

function inquiryAfter(reading: Reading, { self, inquiry, tasks }: Case): Inquiry | undefined {
  const other = reading.users.find((user) => user !== self);
  const fields = reading.fields.length > 0 ? reading.fields : inquiry?.fields;
  const aboutOrders = tasks.length > 0 && reading.fields.length === 0;
  if (!aboutOrders && (other || reading.someoneElses)) {
    return { user: other ?? inquiry?.user, fields: fields ?? ['name', 'phone', 'email'], foreign: true };
  }
  if (reading.fields.length > 0 && reading.aboutSelf) {
    return { user: self, fields: reading.fields, foreign: false };
  }
  if (!inquiry || aboutOrders || reading.question) return undefined;
  if (!inquiry.foreign) return !inquiry.user && self ? { ...inquiry, user: self } : undefined;
  // Pressing the point gets the same answer.
  return reading.courtesy || reading.answer ? undefined : inquiry;
}

function hear(state: Case, text: string): void {
  const reading = read(text);
  const tasks = updateTasks(state.tasks, reading, state);
  state.withdrew = tasks.length === 0 && state.tasks.length > 0;
  state.tasks = tasks;
  state.latest = reading;
  state.calls = [];
  state.lang = reading.lang ?? state.lang;
  state.self ??= reading.self;
  state.inquiry = inquiryAfter(reading, state);
  state.lastKind = tasks.at(-1)?.kind ?? state.lastKind;
  if (reading.someoneElses) state.disowned.push(...reading.orders);
  const inPlay = tasks.flatMap(({ order }) => order ?? []);
  if (inPlay.length > 0) state.focus = [...new Set(inPlay)];
}

function noteCall(state: Case, answered: AnsweredCall): void {
  remember(state.orders, answered);
  state.calls.push(answered);
  const { error } = fieldsOf(answered.result);
  if (error === 'user_not_found' && fieldsOf(answered.args).user_id === state.self) state.self = undefined;
  if (error === 'order_not_found') return;
  const id = orderIdOf(answered);
  state.tasks = state.tasks.filter(({ kind, order }) => WRITE_TOOLS[kind] !== answered.tool || order !== id);
}

/** What is left of a task once the agent has replied. */
function afterReply(task: Task, reply: string, state: Case): Task[] {
  const order = state.orders.get(task.order ?? '');
  if (order === null) return [{ ...task, order: undefined, stage: 'new' }];
  if (task.kind === 'status' && task.order) return [];
  if (!order) return [{ ...task, stage: 'new' }];
  if (isForeign(order, state)) return [];
  const allowed = statusAllows(task.kind, order);
  const wish = allowed ? task : alternativeTo(task, order);
  if (wish && putsTerms(reply, wish, order)) return [{ ...wish, stage: 'offered', suggested: !allowed }];
  // A yes answers the last question only.
  return allowed ? [{ ...task, stage: 'new' }] : [];
}

export function reviewCase({ messages, lang, signedIn }: AgentTurn): Case {
  const state: Case = {
    lang,
    self: signedIn,
    orders: new Map(),
    focus: [],
    disowned: [],
    tasks: [],
    latest: read(''),
    calls: [],
    withdrew: false,
    hasReplied: false,
  };
  for (const message of messages) {
    if (message.role === 'customer') hear(state, message.text);
    else if (message.calls.length > 0) message.calls.forEach((answered) => noteCall(state, answered));
    else {
      state.hasReplied = true;
      state.tasks = state.tasks.flatMap((task) => afterReply(task, message.text, state));
      state.focus = state.focus.filter((id) => state.orders.get(id) !== null);
    }
  }
  return state;
}
