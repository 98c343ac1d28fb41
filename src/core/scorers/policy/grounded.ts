import type { GroundedCheck } from '../../domain/checks.ts';
import type { ScoreContext, Utterance } from '../context.ts';
import { anyOf, sentencesOf } from '../sentences.ts';
import { escapeRegExp } from '../text.ts';
import { figuresIn, type Figure } from './amounts.ts';
import type { Breach } from './breach.ts';
import { entriesIn, resultsOf } from './results.ts';

/** The words before a value that is only an example, or is rounded. */
const NOT_MEANT = anyOf(
  String.raw`\b(?:e\.g\.|for example|for instance|such as|like|format|roughly|around|approximately|nearly)[\s,:("]*$`,
  String.raw`(?:如|像|类似|格式[是为]?|大约|约|将近)[\s,:("]*$`,
);
/** Beyond this many amounts, nearly anything is a sum of three. */
const MOST_FOR_THREES = 40;
const LARGEST_COUNT = 12;

const cents = (amount: number): number => Math.round(amount * 100);

/** Whether an amount is a plain sum or difference of others, a few times one, a share of one, or a percentage. */
function follows(amount: number, known: number[], percentages: number[]): boolean {
  const wanted = cents(amount);
  const all = new Set(known.map(cents));
  const counts = [2, ...known.filter((each) => Number.isInteger(each) && each > 2 && each <= LARGEST_COUNT)];
  // A count is no amount, or 200 would follow from 199 and a quantity of 1.
  const terms = [...all].filter((each) => each > LARGEST_COUNT * 100 || each % 100 !== 0);
  const isTerm = new Set(terms);
  const isNear = (value: number): boolean => Math.abs(value - wanted) < 1;
  return terms.some(
    (term) =>
      isTerm.has(wanted - term) ||
      isTerm.has(term - wanted) ||
      counts.some((count) => isNear(term * count) || isNear(term / count) || isNear(term - term / count)) ||
      percentages.some((share) => isNear((term * share) / 100) || isNear(term - (term * share) / 100)) ||
      (terms.length <= MOST_FOR_THREES && terms.some((other) => isTerm.has(wanted - term - other))),
  );
}

export function groundedBreaches(check: GroundedCheck, context: ScoreContext): Breach[] {
  const { calls, replies, customerMessages, domain, promptAt } = context;
  const { currency, ids = [] } = check;
  const shapes = ids.map((id) => escapeRegExp(id).replace(/#+/g, '\\d+')).join('|') || '(?!)';
  const idPattern = new RegExp(`(?<![a-z\\d])(?:${shapes})`, 'gi');

  const inventionIn = (reply: Utterance): Breach[] => {
    const claims = sentencesOf(reply).map(({ quote, text }) => ({
      quote,
      amounts: figuresIn(text, currency).filter(
        ({ isMoney, value, before }) => isMoney && value && !NOT_MEANT.test(before),
      ),
      ids: [...text.matchAll(idPattern)].filter(({ index }) => !NOT_MEANT.test(text.slice(0, index))).map(([id]) => id),
    }));
    if (claims.every((claim) => claim.amounts.length + claim.ids.length === 0)) return [];

    const isEarlier = ({ event }: { event: number }): boolean => event < reply.event;
    const read = (text: string): string[] => sentencesOf({ text }).map((sentence) => sentence.text);
    const entries = calls.filter(isEarlier).flatMap(resultsOf).flatMap(entriesIn);
    const told = customerMessages.filter(isEarlier).flatMap(({ text }) => read(text));
    const given = [
      promptAt(reply.event),
      JSON.stringify(domain.tools),
      ...entries.flatMap(([, value]) => (typeof value === 'string' ? [value] : [])),
    ].flatMap(read);
    const figures = (texts: string[]): Figure[] => texts.flatMap((text) => figuresIn(text, currency));
    const numbers = entries.flatMap(([key, value]) =>
      !/(?:^|_)id$/.test(key) &&
      (typeof value === 'number' || (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value)))
        ? [Math.abs(Number(value))]
        : [],
    );
    const amounts = [...figures(told), ...figures(given).filter(({ isMoney }) => isMoney)].map(({ value }) => value);
    const known = [...numbers, ...amounts];
    const everything = [...told, ...given].join('\n').toLowerCase();
    const percentages = (everything.match(/\d+(?:\.\d+)?(?= ?(?:%|percent))/g) ?? []).map(Number);
    // A customer may give an id's digits alone, or mistype what stands before them.
    const hasId = (id: string): boolean =>
      new RegExp(
        `${/\d{3,}$/.test(id) ? `(?<!\\d)${/\d+$/.exec(id)![0]}` : escapeRegExp(id.toLowerCase())}(?!\\d)`,
      ).test(
        `${everything} ${entries.map(([key, value]) => `${key} ${typeof value === 'number' ? value : ''}`).join(' ')}`,
      );

    for (const { quote, ...claim } of claims) {
      const amount = claim.amounts.find(
        ({ value }) => !known.some((each) => cents(each) === cents(value)) && !follows(value, known, percentages),
      );
      const value = amount?.written ?? claim.ids.find((id) => !hasId(id));
      if (value !== undefined) return [{ event: reply.event, quote, values: { value } }];
    }
    return [];
  };
  return replies.flatMap((reply) => context.once(check, reply.event, () => inventionIn(reply)));
}
