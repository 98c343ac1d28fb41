import { expect, test } from 'vitest';
import { leaningOf, signFlipChance } from './leaning.ts';

const differences = (broke, fixed, same = 0) => [
  ...Array(broke).fill(-1),
  ...Array(fixed).fill(1),
  ...Array(same).fill(0),
];

test('the exact test is the share of all sign patterns whose sum is as far from zero', () => {
  const eighths = [-8, -8, -5, 3, -1, 1, -2, -7, 0, 4];
  const sumOf = (pattern) => eighths.reduce((total, size, place) => total + (pattern & (1 << place) ? -size : size), 0);
  const sums = Array.from({ length: 2 ** eighths.length }, (_, pattern) => Math.abs(sumOf(pattern)));
  const share = sums.filter((sum) => sum >= sums[0]).length / sums.length;
  expect(signFlipChance(eighths.map((size) => size / 8))).toBeCloseTo(share, 12);
  expect(signFlipChance([0, 0])).toBe(1);
});

test.each([
  [5, 0, 0, 1, 'tooFew'],
  [6, 0, 0, 1, 'worse'],
  [5, 0, 95, 1, 'unclear'],
  [0, 8, 92, 1, 'better'],
  [8, 2, 90, 1, 'unclear'],
  [0, 0, 100, 1, 'unclear'],
  [6, 0, 0, 3, 'tooFew'],
  [6, 0, 20, 3, 'unclear'],
  [7, 0, 20, 3, 'worse'],
  [2700, 2300, 0, 1, 'worse'],
  [0, 0, 0, 1, undefined],
])('%i broken, %i fixed and %i alike, as one of %i comparisons, is %s', (broke, fixed, same, comparisons, leaning) => {
  expect(leaningOf(differences(broke, fixed, same), comparisons)).toBe(leaning);
});

test('two equal agents are called clearly different at most 1 time in 20, however many scenarios changed', () => {
  for (let changed = 1; changed <= 60; changed++) {
    let [chance, wrongly] = [2 ** -changed, 0];
    for (let broke = 0; broke <= changed; broke++) {
      if (['better', 'worse'].includes(leaningOf(differences(broke, changed - broke)))) wrongly += chance;
      chance *= (changed - broke) / (broke + 1);
    }
    expect(wrongly).toBeLessThanOrEqual(0.05);
  }
});
