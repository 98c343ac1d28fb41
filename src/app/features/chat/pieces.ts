const SHORTEST = 2000;
const LONGEST = 4000;

/**
 * A growing text, cut so that every piece but the last stays as it is. A piece ends with its line where it can, and
 * otherwise after a space.
 */
export function settledPieces(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > LONGEST) {
    const reach = text.slice(start + SHORTEST, start + LONGEST);
    const halfOfPair = /[\ud800-\udbff]/.test(reach.at(-1)!);
    const end =
      start + SHORTEST + (reach.indexOf('\n') + 1 || reach.indexOf(' ') + 1 || reach.length - Number(halfOfPair));
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}
