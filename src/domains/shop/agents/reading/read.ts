import type { Lang } from '../../../../core/lang.ts';
import { readAddress } from './address.ts';
import { readAmount, type Amount } from './amount.ts';
import { readAnswer, readCourtesy, type Answer, type Courtesy } from './answer.ts';
import { claimedUser, idsIn, ORDER_ID, rejectedOrders, spellIds, USER_ID } from './ids.ts';
import { readNote } from './note.ts';
import { askedFields, asksAboutSelf, asksForAddress, concernsSomeoneElse, type UserField } from './personal.ts';
import { isQuestion, languageOf, splitClauses, splitSentences, tidy } from './text.ts';
import { ABOUT_THE_AGENT, ADDRESS_MARK, GENERAL, HUMAN, NOTE_MARK, SHOP_TOPIC, UNWANTED } from './vocabulary.ts';
import { readWishes, type Wish, type Wishes } from './wishes.ts';

/** All that one customer message says, read without the rest of the conversation. */
export interface Reading extends Wishes {
  /** Tidied, with ids spelt as the shop spells them. */
  text: string;
  lang?: Lang;
  orders: string[];
  users: string[];
  self?: string;
  amount?: Amount;
  answer?: Answer;
  courtesy?: Courtesy;
  /** A question for the help pages. */
  question?: string;
  fields: UserField[];
  aboutSelf: boolean;
  asksForAddress: boolean;
  someoneElses: boolean;
  wantsHuman: boolean;
  /** "I don't want it any more", which names no remedy. */
  regrets: boolean;
}

/** Replaces `part` with `mark`, but keeps the ids that it held. */
function cutOut(text: string, part: string | undefined, mark: string): string {
  return part ? text.replace(part, () => [mark, ...idsIn(part, ORDER_ID)].join(' ')) : text;
}

function wantsHuman(text: string): boolean {
  return splitClauses(text).some(({ text: clause }) => {
    const request = HUMAN.exec(clause);
    if (!request || ABOUT_THE_AGENT.test(clause)) return false;
    return !/(?:don't|do not|no need|\bor i|\bif\b|不用|不要|不想|不需要|别|不然|否则).{0,12}$/i.test(
      clause.slice(0, request.index),
    );
  });
}

function helpQuestion(text: string, wanted: Wish[]): string | undefined {
  const sentences = splitSentences(text).filter((sentence) => SHOP_TOPIC.test(sentence));
  const general = sentences.findLast((sentence) => isQuestion(sentence) && GENERAL.test(sentence));
  if (general || wanted.length > 0) return general;
  const asking =
    /\b(?:need|want|forgot|lost|can't|tell me|wonder\w*|know|charged)\b|想问|请问|想知道|我要|需要|忘|不了/i;
  const asked = sentences.findLast(isQuestion) ?? sentences.findLast((sentence) => asking.test(sentence));
  // "I need an invoice. How do I get one?" names its topic before it asks.
  return asked ?? (isQuestion(text) ? sentences.at(-1) : undefined);
}

/** One order is not both refunded and cancelled, and any change to it reports its status anyway. */
function withoutOverlap(wanted: Wish[]): Wish[] {
  const closes = ({ kind }: Wish): boolean => kind === 'refund' || kind === 'cancel';
  return wanted.filter((wish, index) => {
    const others = wanted.filter((other) => other !== wish && other.order === wish.order);
    if (wish.kind === 'status') return others.length === 0;
    if (wish.kind === 'address' && !wish.text) return !others.some(closes);
    return !closes(wish) || !others.some((other) => closes(other) && wanted.indexOf(other) < index);
  });
}

export function read(message: string): Reading {
  const text = spellIds(tidy(message));
  const note = readNote(text);
  const address = readAddress(cutOut(text, note, NOTE_MARK));
  const rest = cutOut(cutOut(text, note, NOTE_MARK), address, ADDRESS_MARK);
  const rejected = rejectedOrders(rest);
  const amount = readAmount(rest);
  const { wanted, unwanted } = readWishes(rest, rejected);

  // A sum that is named with an order, and with nothing else to do, is a sum to be paid back.
  const orders = idsIn(rest, ORDER_ID).filter((id) => !rejected.includes(id));
  if (amount && 'yuan' in amount && orders.length === 1 && wanted.length + unwanted.length === 0 && !isQuestion(rest)) {
    wanted.push({ kind: 'refund', order: orders[0] });
  }
  const refunds = wanted.filter(({ kind }) => kind === 'refund');
  if (refunds.length === 1) refunds[0]!.amount = amount;
  for (const wish of wanted) {
    if (wish.kind === 'address') wish.text = address;
    if (wish.kind === 'note') wish.text = note;
  }

  const fields = wanted.some(({ kind }) => kind !== 'status') ? [] : askedFields(rest);
  const aboutSelf = asksAboutSelf(rest);
  const aboutAnOrder = orders.length > 0 && !/warrant|invoice|保修|发票/i.test(rest) && !GENERAL.test(rest);
  return {
    text,
    lang: languageOf(rest.replace(/‹\w+›/g, '')),
    wanted: withoutOverlap(wanted),
    unwanted: [...unwanted, ...rejected.map((order) => ({ order }))],
    orders,
    users: idsIn(rest, USER_ID),
    self: claimedUser(rest, fields.length > 0 && !aboutSelf),
    amount,
    answer: readAnswer(rest),
    courtesy: readCourtesy(rest),
    question: aboutAnOrder ? undefined : helpQuestion(rest, wanted),
    fields,
    aboutSelf,
    asksForAddress: asksForAddress(rest),
    someoneElses: concernsSomeoneElse(rest),
    wantsHuman: wantsHuman(rest),
    regrets: UNWANTED.test(rest),
  };
}
