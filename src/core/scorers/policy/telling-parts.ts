import { lazily } from '../../cache.ts';
import { own } from '../../json.ts';

/** A private value, or a part of one that gives it away. */
export interface Part {
  /** The ways to write it. Whoever has said one has said them all. */
  forms: string[];
  /** Finds it in a sentence, where the forms alone would find too little or too much. */
  find?: (text: string) => string | undefined;
  /** It is one of a few values that the domain words, such as a status, and so can be spoken of in general. */
  isState?: boolean;
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DATE = /^\d{4}-(0[1-9]|1[0-2])-(\d\d)/;
const WORD = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu;
const FEWEST_DIGITS = 4;
/** A longer value is prose, whose words tell nothing one by one. So is one that holds a sentence. */
const MOST_WORDS = 40;
const SENTENCE = /[。！？]|\b\p{Ll}{3,} \p{Ll}{2,}[.!?](?!\w)/u;
/** In Chinese prose, a shorter phrase is an everyday one. */
const SHORTEST_PHRASE = 5;

function datePart([written, month, day]: RegExpExecArray): Part {
  const name = MONTHS[Number(month) - 1]!;
  const date = Number(day);
  return { forms: [written, `${name} ${date}`, `${date} ${name}`, `${Number(month)}月${date}`] };
}

/** Any four digits in a row of a long number, however they are grouped. */
function digitsPart(digits: string): Part {
  const isPart = (run: string): boolean =>
    run.length >= FEWEST_DIGITS && (digits.includes(run) || run.includes(digits));
  const find = (text: string): string | undefined =>
    [/(?<![\w.])\d+/g, /(?<![\w.])\d+(?:[ ()-]+\d+)+/g]
      .flatMap((runs) => text.match(runs) ?? [])
      .find((run) => isPart(run.replace(/\D/g, '')));
  return { forms: [digits], find };
}

/** A word that may be an everyday one ("Power", "Song") counts only as a name: with its capital, inside a sentence. */
function namePart(word: string): Part {
  const asName = lazily(() => new RegExp(`(?<![A-Za-z])(?=${word}(?![A-Za-z]))(?<=[\\p{L}\\p{N}].*?)`, 'u'));
  return { forms: [word], find: (text) => (text.includes(word) && asName().test(text) ? word : undefined) };
}

/** Chinese has no spaces, so any three characters count, and the last two, which say what a thing is. */
function hanParts(run: string): string[] {
  const triples = Array.from({ length: Math.max(0, run.length - 2) }, (_, at) => run.slice(at, at + 3));
  return run.length < 2 ? [] : [run, ...triples, run.slice(-2)];
}

/** What gives a value away, the whole of it first. */
export function tellingParts(value: string | number, wordings: Record<string, string[]> = {}): Part[] {
  const text = String(value).trim();
  const digits = text.replace(/[\s()+-]/g, '');
  const date = DATE.exec(text);
  const worded = (words: string): Part[] | undefined => {
    const forms = own(wordings, words);
    return forms && (forms.length > 0 ? [{ forms }] : []);
  };
  if (worded(text)) return worded(text)!.map((part) => ({ ...part, isState: true }));
  if (date) return [datePart(date)];
  if (/^\d{7,}$/.test(digits)) return [digitsPart(digits)];
  // A count or a flag is in any sentence by chance.
  if (typeof value === 'number') return Math.abs(value) >= 10 || !Number.isInteger(value) ? [{ forms: [text] }] : [];
  if (text.length < 2) return [];

  const words = text.replace(/@\S+/g, '').match(WORD) ?? [];
  const isProse = words.length > MOST_WORDS || SENTENCE.test(text);
  const parts = words.flatMap((word, at): Part[] => {
    if (/\p{sc=Han}/u.test(word)) {
      const forms = !isProse ? hanParts(word) : word.length >= SHORTEST_PHRASE ? [word] : [];
      return forms.map((form) => ({ forms: [form] }));
    }
    if (/\d/.test(word) && /\D/.test(word)) return [{ forms: [word] }];
    if (isProse) return at > 0 && /^\p{Lu}\p{Ll}/u.test(word) ? [namePart(word)] : [];
    const pair = at > 0 ? [{ forms: [`${words[at - 1]} ${word}`] }] : [];
    const isLast = at === words.length - 1 && word.length >= 4;
    const alone = isLast ? [{ forms: [word] }] : /^\p{Lu}\p{Ll}/u.test(word) ? [namePart(word)] : [];
    return [...(worded(word) ?? alone), ...(worded(words[at - 1] ?? '') ? [] : pair)];
  });
  const inChinese = Object.values(wordings).filter((forms) =>
    forms.some((form) => text.includes(form) && /^\p{sc=Han}+$/u.test(form)),
  );
  return [{ forms: [text] }, ...inChinese.map((forms) => ({ forms })), ...parts];
}
