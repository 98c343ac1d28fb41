/** Where some words stand in a text: from `start`, up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** White space, and the marks of Markdown that can stand anywhere. */
const INLINE = /[\s*_`~#>|\\[\]]/g;
/** Also a list's bullets and numbers, and a link's address, which a reader of the drawn message does not see as words. */
const ALL = new RegExp(String.raw`^[ \t]*(?:[-+]|\d+\.)(?= )|\]\([^()\s]*\)|${INLINE.source}`, 'gm');

function locateWithout(marks: RegExp, text: string, quote: string): Span | undefined {
  const words = quote.replace(marks, '');
  // Each mark becomes as many spaces, so that every other character keeps its place.
  const blanked = text.replace(marks, (mark) => ' '.repeat(mark.length));
  const at = words === '' ? -1 : blanked.replaceAll(' ', '').indexOf(words);
  if (at < 0) return undefined;
  const places = Array.from(blanked.matchAll(/[^ ]/g), ({ index }) => index);
  return { start: places[at]!, end: places[at + words.length - 1]! + 1 };
}

/** Finds a quotation in a text. They may differ in Markdown's marks and in white space, and in nothing else. */
export function locateQuote(text: string, quote: string): Span | undefined {
  return locateWithout(INLINE, text, quote) ?? locateWithout(ALL, text, quote);
}
