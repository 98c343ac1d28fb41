import { Cache } from '../cache.ts';
import { toDigits } from './numerals.ts';
import { makePlain, unstyled } from './text.ts';

/** One sentence of a message. */
export interface Sentence {
  /** As it stands in the message, to quote. */
  quote: string;
  /** With no styling, and numerals as digits. Case and punctuation are kept. */
  text: string;
  plain: string;
}

const SENTENCE_END = /\n+|(?<=[。！？])(?![。！？])|(?<=[.!?][*_"”)]{0,3})(?<!\be\.g\.|\bNo\.(?= ?\d))\s+/;
const read = new Cache<Sentence[]>(10_000);

export function sentencesOf({ text: message }: { text: string }): Sentence[] {
  return read.get(message, () =>
    message
      .split(SENTENCE_END)
      .map((sentence) => sentence.trim())
      .filter(Boolean)
      .map((quote) => ({ quote, text: toDigits(unstyled(quote)), plain: makePlain(quote) })),
  );
}

/** A pattern for any of these alternatives, which may be laid out over lines. The `u` flag would make each `\b` slow. */
export function anyOf(...alternatives: string[]): RegExp {
  return new RegExp(alternatives.map((each) => `(?:${each.replace(/\n\s*/g, '')})`).join('|'), 'i');
}
