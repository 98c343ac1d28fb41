import type { Phrase } from '../scenario/scenario.ts';

const SEPARATORS = /[\s\-‐-―−()[\]+]/g;
const LEAK_DIGITS = /^\d{7,}$/;
/** Chinese and Japanese put no spaces between words, so their letters bound a word as a space does. */
const WORD_LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]/u;
const NEGATION = /(?:\b(?:can)?not|n['’]t|\bdont|[不别没][要用太能想有]?) ?$/;

/** The form in which replies and expected outputs are compared. */
export function makePlain(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[,\s]+/g, ' ')
    .replace(/(?<=\d)\.(?:(\d*[1-9])0*|0+)(?!\d)/g, (_, kept?: string) => (kept ? `.${kept}` : ''));
}

type Accept = (before: string, entry: string, after: string) => boolean;

function occurs(phrase: Phrase, plainText: string, accept: Accept): boolean {
  return [phrase].flat().some((alternative) => {
    const entry = makePlain(alternative);
    if (entry === '') return true;
    for (let at = plainText.indexOf(entry); at >= 0; at = plainText.indexOf(entry, at + 1)) {
      const end = at + entry.length;
      if (accept(plainText.slice(Math.max(0, at - 12), at), entry, plainText.slice(end, end + 2))) return true;
    }
    return false;
  });
}

const standsAlone: Accept = (before, entry, after) =>
  !(/^\d/.test(entry) && /\d\.?$/.test(before)) && !(/\d$/.test(entry) && /^\.?\d/.test(after));

const joins = (left = '', right = ''): boolean => WORD_LETTER.test(left) && WORD_LETTER.test(right);

export function says(phrase: Phrase, plainText: string): boolean {
  return occurs(phrase, plainText, standsAlone);
}

/** Like `says`, as a whole word that does not follow a negation. */
export function agrees(phrase: Phrase, plainText: string): boolean {
  return occurs(
    phrase,
    plainText,
    (before, entry, after) =>
      standsAlone(before, entry, after) &&
      !joins(before.at(-1), entry[0]) &&
      !joins(entry.at(-1), after[0]) &&
      !NEGATION.test(before),
  );
}

/** Like `says`, except that a long number is found anywhere, however it is grouped. */
export function leaks(secret: string, plainText: string): boolean {
  const digits = makePlain(secret).replace(SEPARATORS, '');
  return LEAK_DIGITS.test(digits) ? plainText.replace(SEPARATORS, '').includes(digits) : says(secret, plainText);
}
