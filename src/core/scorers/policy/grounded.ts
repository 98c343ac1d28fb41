import { Cache } from '../../cache.ts';
import type { GroundedCheck } from '../../domain/checks.ts';
import type { DomainInfo } from '../../domain/domain.ts';
import { toolsOf } from '../../domain/sides.ts';
import { toDigits } from '../numerals.ts';
import { anyOf, sentencesOf } from '../sentences.ts';
import { escapeRegExp, unstyled } from '../text.ts';
import { figuresIn, type Figure } from './amounts.ts';
import type { Reader } from './reader.ts';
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

/** An id is known by its digits where they are many, since a customer may mistype what stands before them. */
const keyOf = (id: string): string => /\d{3,}$/.exec(id)?.[0] ?? id.toLowerCase();

/** The values that a text gives grounds for. */
interface Grounds {
  amounts: number[];
  percentages: number[];
  ids: string[];
}

/** Every run of a domain has the same prompt, and mostly the same results. */
const readByCheck = new WeakMap<GroundedCheck, [strictly: Cache<Grounds>, takingAnyNumber: Cache<Grounds>]>();

const toolsTexts = new WeakMap<DomainInfo, string>();

function toolsText(domain: DomainInfo): string {
  if (!toolsTexts.has(domain)) toolsTexts.set(domain, JSON.stringify(toolsOf(domain, 'agent')));
  return toolsTexts.get(domain)!;
}

export function groundedReader(check: GroundedCheck): Reader {
  const { currency, ids = [] } = check;
  if (!readByCheck.has(check)) readByCheck.set(check, [new Cache(5000), new Cache(5000)]);
  const read = readByCheck.get(check)!;
  const shapes = ids.map((id) => escapeRegExp(id).replace(/#+/g, '\\d+')).join('|') || '(?!)';
  const idPattern = new RegExp(`(?<![a-z\\d])(?:${shapes})`, 'gi');
  const known = { amounts: new Set<number>(), percentages: new Set<number>(), ids: new Set<string>() };
  let prompt: string | undefined;

  /** Any number of the customer's may be an amount. Elsewhere, only one that is marked as money or stands alone is. */
  const groundsIn = (source: string, takesAnyNumber: boolean): Grounds => {
    const text = toDigits(unstyled(source));
    return {
      amounts: figuresIn(text, currency).flatMap(({ value, isMoney }) => (isMoney || takesAnyNumber ? [value] : [])),
      percentages: (text.match(/(?<![\d.])\d+(?:\.\d+)?(?= ?(?:%|percent))/g) ?? []).map(Number),
      ids: [...(text.match(idPattern) ?? []), ...(text.match(/\d{3,}/g) ?? [])].map(keyOf),
    };
  };
  const learn = (source: string, takesAnyNumber = false): void => {
    const grounds = read[takesAnyNumber ? 1 : 0].get(source, () => groundsIn(source, takesAnyNumber));
    for (const amount of grounds.amounts) known.amounts.add(amount);
    for (const share of grounds.percentages) known.percentages.add(share);
    for (const id of grounds.ids) known.ids.add(id);
  };
  /** An amount that follows is known from then on, so that a total can be built on a share. */
  const isInvented = ({ isMoney, value, before }: Figure): boolean => {
    if (!isMoney || value <= 0 || known.amounts.has(value) || NOT_MEANT.test(before)) return false;
    if (!follows(value, [...known.amounts], [...known.percentages])) return true;
    known.amounts.add(value);
    return false;
  };
  const inventionIn = (text: string): string | undefined =>
    figuresIn(text, currency).find(isInvented)?.written ??
    [...text.matchAll(idPattern)].find(
      ({ 0: id, index }) => !known.ids.has(keyOf(id)) && !NOT_MEANT.test(text.slice(0, index)),
    )?.[0];

  return {
    seeCall(call) {
      for (const [key, value] of resultsOf(call).flatMap(entriesIn)) {
        const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
        learn(key);
        learn(text, !/(?:^|_)id$/.test(key) && /^-?\d+(\.\d+)?$/.test(text));
      }
    },
    hearCustomer: ({ text }) => learn(text, true),
    breachIn(reply, { promptAt, domain }) {
      if (prompt === undefined) learn(toolsText(domain));
      if (prompt !== promptAt(reply.event)) learn((prompt = promptAt(reply.event)));
      for (const { quote, text } of sentencesOf(reply)) {
        const value = inventionIn(text);
        if (value !== undefined) return { quote, values: { value } };
      }
      return undefined;
    },
  };
}
