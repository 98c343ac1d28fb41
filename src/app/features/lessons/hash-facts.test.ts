import { expect, test } from 'vitest';
import { afterEdit, hashFacts } from './hash-facts.ts';

const state = (amount, items = '"cable", "plug"', status = 'refunded') =>
  `{"amount": ${amount}, "status": "${status}", "items": [${items}]}`;

test.each(['0.30', '3e-1', '0.30000000000000004'])('%s is another way to write the same amount', (amount) => {
  expect(hashFacts(state(amount))).toMatchObject({ equal: true, keysMoved: true, numberChanged: true });
  expect(afterEdit(state(amount), (old) => ({ items: old.items, ...old }))).toContain(amount);
});

test('the amount as it was written is no change', () => {
  expect(hashFacts(state('0.3')).numberChanged).toBe(false);
});

test('a change of order keeps the values, and any other change does not', () => {
  const reversed = '"plug", "cable"';
  expect(hashFacts(state('0.30', reversed))).toMatchObject({ equal: false, arrayReversed: true, valuesKept: true });
  expect(hashFacts(state('5', reversed)).valuesKept).toBe(false);
  expect(hashFacts(state('0.3', reversed, 'paid')).valuesKept).toBe(false);
  expect(hashFacts('{"amount')).toBeNull();
});
