import { Cache } from '../../cache.ts';
import { roundNumber } from '../../json.ts';
import { escapeRegExp } from '../text.ts';

/** A number that stands alone in a sentence, and not in an id, a date or a time. */
export interface Figure {
  value: number;
  /** It has a currency's sign or word beside it. */
  isMoney: boolean;
  /** As it is written, with its currency. */
  written: string;
  /** The words before it. */
  before: string;
}

const NUMBER = String.raw`(?<![\w]|\d[.:/])\d+(?:\.\d+)?(?![\d_]|[.:/]\d)`;
const DATE = /\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?/g;
const patterns = new Cache<RegExp>(50);

function patternFor(currency: string[]): RegExp {
  const mark = currency.map((each) => escapeRegExp(each.normalize('NFKC'))).join('|') || '(?!)';
  // A sign between two numbers is the second's, and a word is the first's.
  return new RegExp(
    String.raw`(?:(?<![a-z])(${mark}) ?(\d+(?:\.\d+)?)|(${NUMBER})(?:[ -]?(${mark})(?![a-z])(?<!\p{Sc}(?=\d)))?)`,
    'giu',
  );
}

export function figuresIn(text: string, currency: string[] = []): Figure[] {
  const pattern = patterns.get(currency.join('\n'), () => patternFor(currency));
  const undated = text.replace(DATE, (date) => ' '.repeat(date.length));
  return Array.from(undated.matchAll(pattern), ({ 0: written, 1: sign, 2: signed, 3: bare, 4: word, index }) => ({
    value: roundNumber(Number(signed ?? bare)),
    isMoney: Boolean(sign ?? word),
    written,
    before: text.slice(Math.max(0, index - 60), index),
  }));
}
