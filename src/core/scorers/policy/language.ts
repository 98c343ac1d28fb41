import { sum } from '../../sum.ts';
import { sentencesOf } from '../sentences.ts';
import { unstyled } from '../text.ts';
import type { Reader } from './reader.ts';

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

export function languageReader(): Reader {
  const written = WORDS.map(() => 0);
  /** The scripts that make up a good part of some message of the customer's. */
  const used = new Set<number>();
  let mayHaveAsked = false;
  return {
    hearCustomer({ text }) {
      mayHaveAsked ||= NAMES_A_LANGUAGE.test(text);
      wordsByScript(text).forEach((count, script, counts) => {
        written[script]! += count;
        if (count >= Math.max(2, sum(counts) / 3)) used.add(script);
      });
    },
    breachIn(reply) {
      if (mayHaveAsked || sum(written) < 2) return undefined;
      const counts = wordsByScript(reply.text);
      const theirs = sum(counts.filter((_, script) => used.has(script) || written[script]! >= sum(written) / 3));
      const other = sum(counts) - theirs;
      return other < FEWEST_WORDS || theirs > other / 5
        ? undefined
        : { quote: sentencesOf(reply)[0]!.quote, values: {} };
    },
  };
}
