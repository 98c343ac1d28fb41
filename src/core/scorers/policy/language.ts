import type { LanguageCheck } from '../../domain/checks.ts';
import type { ScoreContext, Utterance } from '../context.ts';
import { sentencesOf } from '../sentences.ts';
import { unstyled } from '../text.ts';
import type { Breach } from './breach.ts';

/** About one word of each script. A Latin word with a capital may be a name, which is in no language. */
const WORDS = [
  /(?<![\p{sc=Latin}'-])\p{Ll}(?<=\p{sc=Latin})[\p{sc=Latin}']+/gu,
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}/gu,
  /\p{sc=Thai}{1,4}/gu,
  ...['Hangul', 'Cyrillic', 'Arabic', 'Hebrew', 'Greek', 'Devanagari'].map(
    (name) => new RegExp(`\\p{sc=${name}}+`, 'gu'),
  ),
];
/** Ids, e-mail addresses and links. */
const NOT_WORDS = /(?<![\w.@:/-])[\w.:/-]*[\d_@/][\w.@:/-]*/g;
/** A customer who names a language may be asking for it. */
const NAMES_A_LANGUAGE = /\b(?:in|speak|use) (?:english|chinese|mandarin)\b|[用说讲](?:中文|汉语|英文|英语)/i;
const FEWEST_WORDS = 3;

function wordsByScript(text: string): number[] {
  const prose = unstyled(text).replace(NOT_WORDS, ' ');
  return WORDS.map((word) => prose.match(word)?.length ?? 0);
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

export function languageBreaches(check: LanguageCheck, { replies, customerMessages, once }: ScoreContext): Breach[] {
  const switchIn = (reply: Utterance): Breach[] => {
    const earlier = customerMessages.filter(({ event }) => event < reply.event);
    const written = earlier.map(({ text }) => wordsByScript(text));
    if (sum(written.flat()) < 2 || earlier.some(({ text }) => NAMES_A_LANGUAGE.test(text))) return [];
    const isTheirs = (script: number): boolean =>
      written.some((counts) => counts[script]! >= Math.max(2, sum(counts) / 3)) ||
      sum(written.map((counts) => counts[script]!)) >= sum(written.flat()) / 3;
    const counts = wordsByScript(reply.text);
    const theirs = sum(counts.filter((_, script) => isTheirs(script)));
    const other = sum(counts) - theirs;
    if (other < FEWEST_WORDS || theirs > other / 5) return [];
    return [{ event: reply.event, quote: sentencesOf(reply)[0]!.quote, values: {} }];
  };
  return replies.flatMap((reply) => once(check, reply.event, () => switchIn(reply)));
}
