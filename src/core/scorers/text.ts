import { Cache } from '../cache.ts';
import type { Phrase } from '../scenario/scenario.ts';
import { toDigits } from './numerals.ts';

const SEPARATORS = /[\s\-‐-―−()[\]+]/g;
const LEAK_DIGITS = /^\d{7,}$/;
/** Chinese and Japanese put no spaces between words, so their letters bound a word as a space does. */
const WORD_LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]/u;
const NEGATION = /(?:\b(?:can)?not|n['’]t|\bdont|[不别没][要用太能想有]?) ?$/;

/** Text as it is read: with no Markdown, no thousands separators, and one form of each letter and quotation mark. */
export function unstyled(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .normalize('NFKC')
    .replace(/\\(?=[!-/:-@[-`{-~])/g, '')
    .replace(/(?<=\d)\*+(?=\d)/g, ' ')
    .replace(/[*`\u200b]|~~|(?=_)(?:(?<![a-z\d_])_+(?=[\p{L}\p{N}\p{Sc}])|(?<=[^\s_])_+(?![a-z\d_]))/giu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"');
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The form in which replies and expected outputs are compared. */
export function makePlain(text: string): string {
  // A phrase that is nothing but Markdown's signs stands for itself.
  return (unstyled(text) || text)
    .toLowerCase()
    .replace(/[,\s]{2,}|[^\S ]|,/g, ' ')
    .replace(/(?<=\d)\.(?:(\d*[1-9])0*|0+)(?!\d)/g, (_, kept?: string) => (kept ? `.${kept}` : ''));
}

type Accept = (before: string, entry: string, after: string) => boolean;

const plainPhrases = new Cache<string>(10_000);

function occurs(phrase: Phrase, plainText: string, accept: Accept): boolean {
  return [phrase].flat().some((alternative) => {
    const entry = plainPhrases.get(alternative, () => makePlain(alternative));
    if (entry === '') return true;
    const isIn = (text: string): boolean => {
      for (let at = text.indexOf(entry); at >= 0; at = text.indexOf(entry, at + 1)) {
        const end = at + entry.length;
        if (accept(text.slice(Math.max(0, at - 12), at), entry, text.slice(end, end + 2))) return true;
      }
      return false;
    };
    return isIn(plainText) || (/\d/.test(entry) && isIn(toDigits(plainText)));
  });
}

const standsAlone: Accept = (before, entry, after) =>
  !(/^\d/.test(entry) && /\d\.?$/.test(before)) && !(/\d$/.test(entry) && /^\.?\d/.test(after));

const joins = (left = '', right = ''): boolean => WORD_LETTER.test(left) && WORD_LETTER.test(right);

export function says(phrase: Phrase, plainText: string): boolean {
  return occurs(phrase, plainText, standsAlone);
}

const isWhole: Accept = (before, entry, after) =>
  standsAlone(before, entry, after) && !joins(before.at(-1), entry[0]) && !joins(entry.at(-1), after[0]);

/** Like `says`, as a whole word. */
export function saysWord(phrase: Phrase, plainText: string): boolean {
  return occurs(phrase, plainText, isWhole);
}

/** Like `says`, as a whole word that does not follow a negation. */
export function agrees(phrase: Phrase, plainText: string): boolean {
  return occurs(phrase, plainText, (before, entry, after) => isWhole(before, entry, after) && !NEGATION.test(before));
}

/** Like `says`, except that a long number is found anywhere, however it is grouped. */
export function leaks(secret: string, plainText: string): boolean {
  const digits = makePlain(secret).replace(SEPARATORS, '');
  return LEAK_DIGITS.test(digits) ? plainText.replace(SEPARATORS, '').includes(digits) : says(secret, plainText);
}
