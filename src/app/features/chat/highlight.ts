import type { Span } from '../../../core/run/judge/quotation.ts';

/** Where each quotation first stands in a text. */
export function spansOf(text: string, quotes: readonly string[]): Span[] {
  return quotes.flatMap((quote) => {
    const start = quote === '' ? -1 : text.indexOf(quote);
    return start < 0 ? [] : [{ start, end: start + quote.length }];
  });
}

/** A text cut at the edges of some spans, which may overlap each other or reach beyond it. */
export function piecesOf(text: string, spans: readonly Span[]): { text: string; marked: boolean }[] {
  const inner = spans.flatMap(({ start, end }) => [start, end]).filter((at) => at > 0 && at < text.length);
  const cuts = [...new Set([0, ...inner])].sort((a, b) => a - b);
  return cuts.map((at, index) => ({
    text: text.slice(at, cuts[index + 1]),
    marked: spans.some(({ start, end }) => start <= at && at < end),
  }));
}
