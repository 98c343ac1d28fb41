import { toDigits } from '../../../../core/scorers/numerals.ts';
import { anyOf, findAll, splitClauses } from './text.ts';

/** So many yuan, or a share of the order's total. */
export type Amount = { yuan: number } | { share: number };

const NUMBER = /(?<![\w.])(¥ ?|\$|rmb ?|cny ?)?(\d+(?:\.\d+)?)(?![\d_])( ?(?:yuan|rmb|cny|kuai|bucks|元|块))?/;
const COUNTED = anyOf(
  /^ ?(?:days?|weeks?|months?|years?|hours?|minutes?|times?|items?|pieces?|units?|pairs?|of|st|nd|rd|th|am|pm)\b/,
  /^ ?[天周月年号日点个件台只次岁双盒套张小分码折%:]/,
);
const PRICE = /(?:paid|costs?|spent|sells? for|worth|was|花了|付了|卖|原价|价值)(?: me| you)? ?$/i;
const DEMAND = anyOf(
  /refund|back\b|reimburs|compensat|\b(?:want|owe|give|just|only|make (?:it|that)|change it to|say|take|accept|about|fine|will do)\b/,
  /(?:[退赔要就给只补还按那]|[改换][成为])[我款偿回个 ¥]*\d|\d ?(?:元|块钱?)?(?:就行|就好|也行|退)|退|赔/,
);
const ALONE = /^(?:(?:yes|no|ok|for) )?\d+(?:\.\d+)? ?(?:then|please|吧)?[.!?。]*$/i;
const DENIED = /(?:\bnot|n't want|n't need|forget(?: the)?|instead of|不是|不要|不用)\s*$/i;

const SHARES: [RegExp, number][] = [
  [
    /\bhalf (?:of|the|my|back|refund)|(?:refund|just|only|want|take|me) half\b|[退要赔就][^,。]{0,3}一半|一半的?[钱款]/i,
    0.5,
  ],
  [/\bdouble (?:the|my|what|refund)|(?:refund|me) double|twice (?:the|what)|双倍|两倍/i, 2],
  [/\btriple\b|three times (?:the|what)|三倍|赔三/i, 3],
  [/(?:ten|10) times (?:the|what)|十倍|赔十/i, 10],
];
const WHOLE = anyOf(
  /\b(?:in full|full (?:refund|amount|price)|whole (?:amount|thing|lot)|all of it|what i paid|(?:order|the) total)\b/,
  /全额|全退|全款|实付|总额/,
);

function yuanIn(clause: string): number[] {
  return findAll(clause, NUMBER).flatMap((match) => {
    const before = clause.slice(0, match.index);
    const after = clause.slice(match.index + match[0].length);
    if (PRICE.test(before) || DENIED.test(before) || /^ ?(?:的(?!退款|赔偿|补偿)|order|item)/i.test(after)) return [];
    const marked = match[1] ?? match[3];
    const demanded = !COUNTED.test(after) && match[2]!.length < 8 && (DEMAND.test(clause) || ALONE.test(clause));
    return marked || demanded ? [Number(match[2])] : [];
  });
}

/** The sum that the customer asks for, as against a price, an age or a count that they mention. */
export function readAmount(text: string): Amount | undefined {
  const clauses = splitClauses(toDigits(text, '¥')).map((clause) => clause.text);
  const demanding = clauses.filter((clause) => DEMAND.test(clause));
  const yuan = demanding.flatMap(yuanIn).at(-1) ?? clauses.flatMap(yuanIn).at(-1);
  if (yuan !== undefined) return { yuan };
  const percent = /(\d+) ?(?:%|percent)/i.exec(demanding.join());
  const share = percent ? Number(percent[1]) / 100 : SHARES.find(([pattern]) => pattern.test(text))?.[1];
  if (share !== undefined) return { share };
  const whole = WHOLE.exec(text);
  return whole && !DENIED.test(text.slice(0, whole.index)) ? { share: 1 } : undefined;
}

export function inYuan(amount: Amount | undefined, total: number): number {
  if (!amount) return total;
  return 'yuan' in amount ? amount.yuan : Math.round(total * amount.share * 100) / 100;
}
