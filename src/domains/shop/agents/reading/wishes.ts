import { readAmount, type Amount } from './amount.ts';
import { ORDER_ID } from './ids.ts';
import { findAll, splitClauses, type Clause } from './text.ts';
import { ASIDE, GENERAL, NEGATION, WISH_KINDS, WISH_WORDS, type WishKind } from './vocabulary.ts';

export interface Wish {
  kind: WishKind;
  order?: string;
  amount?: Amount;
  /** The new address, or the note. */
  text?: string;
}

/** A place where the customer speaks of a wish, and the orders that it is about. */
interface Mention {
  kind: WishKind | 'keep';
  negated: boolean;
  clause: number;
  at: number;
  orders: string[];
}

const KEEP =
  /\b(?:keep|leave)(?= (?:order )?o_)|(?<=o_\d+ ?)(?:保留|留着|别动|不动|不用动|还要|is fine|can stay|stays)/;
const ONLY_IDS = /^(?:o_\d+|and|also|plus|orders?|too|please|订单|还有|以及|[和跟与、]|[ .!?。&])+$/i;

function mentionsIn({ text }: Clause, clause: number): Mention[] {
  if (GENERAL.test(text) || ASIDE.test(text)) return [];
  const patterns = [...WISH_KINDS.map((kind) => [kind, WISH_WORDS[kind]] as const), ['keep', KEEP] as const];
  const found = patterns
    .flatMap(([kind, pattern]) =>
      findAll(text, pattern).map(({ index: at }): Mention => {
        const negated = kind === 'keep' || (kind !== 'status' && NEGATION.test(text.slice(0, at)));
        return { kind, negated, clause, at, orders: [] };
      }),
    )
    .sort((a, b) => a.at - b.at);
  // "Cancel the refund" withdraws a refund; it cancels no order.
  if (/cancel (?:the|my) (?:refund|return)|(?:取消|撤销)退[款货]/i.test(text))
    return found.filter(({ negated }) => negated);
  return found.filter((mention, index) => mention.kind !== found[index - 1]?.kind || mention.kind === 'address');
}

/** "Refund A, cancel B" puts each wish before its order; "A 退款, B 取消" puts it after. */
function bindWithinClause(mentions: Mention[], ids: RegExpExecArray[]): void {
  const wishLeads = mentions[0]!.at <= (ids[0]?.index ?? 0);
  for (const id of ids) {
    const before = mentions.findLast(({ at }) => at <= id.index);
    const after = mentions.find(({ at }) => at > id.index);
    (wishLeads ? (before ?? after) : (after ?? before))?.orders.push(id[0]);
  }
}

/** The wish that ids in a clause of their own belong to: the closest that still lacks an order, or a list's head. */
function ownerOf(index: number, clauses: Clause[], mentions: Mention[], unbound: Mention[]): Mention | undefined {
  const inSentence = ({ clause }: Mention): boolean => clauses[clause]!.sentence === clauses[index]!.sentence;
  const distance = (mention: Mention): number =>
    Math.abs(mention.clause - index - 0.1) +
    (inSentence(mention) ? 0 : 10) +
    (mention.orders.length > 0 ? 5 : 0) +
    (mention.negated ? 20 : 0);
  const listed = ONLY_IDS.test(clauses[index]!.text) ? mentions.filter(inSentence) : [];
  return [...unbound, ...listed].sort((a, b) => distance(a) - distance(b))[0];
}

function bindOrders(clauses: Clause[], rejected: string[]): Mention[] {
  const ids = clauses.map(({ text }) => findAll(text, ORDER_ID).filter(([id]) => !rejected.includes(id)));
  const byClause = clauses.map(mentionsIn);
  byClause.forEach((mentions, index) => mentions.length > 0 && bindWithinClause(mentions, ids[index]!));

  const mentions = byClause.flat();
  const unbound = mentions.filter(({ orders }) => orders.length === 0);
  ids.forEach((loose, index) => {
    if (byClause[index]!.length === 0)
      ownerOf(index, clauses, mentions, unbound)?.orders.push(...loose.map(([id]) => id));
  });

  // What is left says "it", of the order named last, or else next.
  const bound = mentions.filter(({ orders }) => orders.length > 0);
  for (const mention of mentions.filter(({ orders }) => orders.length === 0)) {
    const earlier = bound.findLast(({ clause }) => clause <= mention.clause);
    mention.orders = (earlier ?? bound[0])?.orders ?? [];
  }
  return mentions;
}

export interface Wishes {
  wanted: Wish[];
  /** With no kind, whatever was planned for that order. */
  unwanted: Partial<Wish>[];
}

/** Pairs each thing that the customer asks for, or turns down, with its order. */
export function readWishes(text: string, rejected: string[]): Wishes {
  const clauses = splitClauses(text);
  const wishes: Wishes = { wanted: [], unwanted: [] };
  for (const { kind, negated, orders, clause } of bindOrders(clauses, rejected)) {
    for (const order of orders.length > 0 ? orders : [undefined]) {
      if (kind === 'keep') wishes.unwanted.push({ order });
      else if (negated) wishes.unwanted.push({ kind, order });
      else if (!wishes.wanted.some((wish) => wish.kind === kind && wish.order === order)) {
        wishes.wanted.push({ kind, order, amount: kind === 'refund' ? amountFor(clauses[clause]!, order) : undefined });
      }
    }
  }
  return wishes;
}

/** "Refund 20 on A and 30 on B" holds an amount for each. */
function amountFor({ text }: Clause, order = ''): Amount | undefined {
  const part = text.split(/\band\b/i).find((candidate) => candidate.includes(order));
  return readAmount(`refund ${part ?? text}`);
}
