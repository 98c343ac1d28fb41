import { expect, test } from 'vitest';
import { floatText, numberText, twoPlaces } from './numbers.ts';

test.for([
  [0, '0.0'],
  [65, '65.0'],
  [0.1 * 3, '0.30000000000000004'],
  [0.0001, '0.0001'],
  [0.000025, '2.5e-05'],
  [1e-12, '1e-12'],
  [1e16, '1e+16'],
])('%d as a float is %s', ([value, text]) => expect(floatText(value)).toBe(text));

test('a whole argument is repeated with no point', () => {
  expect([2, 1.25, 0.00001].map(numberText)).toEqual(['2', '1.25', '1e-05']);
});

test('two places take a tie to the even digit', () => {
  expect([0.125, 0.375, 3, 2.675].map(twoPlaces)).toEqual(['0.12', '0.38', '3.00', '2.67']);
});
