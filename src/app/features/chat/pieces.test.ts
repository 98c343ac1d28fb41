import { expect, test } from 'vitest';
import { settledPieces } from './pieces.ts';

test.each(['A line of words.\n', 'word ', '字', 'a🚚🚚'])('a growing text of %j keeps its earlier pieces', (unit) => {
  const text = unit.repeat(30_000 / unit.length);
  const pieces = settledPieces(text);
  expect(pieces.join('')).toBe(text);
  expect(pieces.every((piece) => piece.length <= 4000 && piece.isWellFormed())).toBe(true);
  const earlier = settledPieces(text.slice(0, 17_000)).slice(0, -1);
  expect(earlier.length).toBeGreaterThan(3);
  expect(pieces.slice(0, earlier.length)).toEqual(earlier);
});
