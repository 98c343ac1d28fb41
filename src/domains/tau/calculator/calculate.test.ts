import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ToolRefusal } from '../../../core/domain/domain.ts';
import { calculate } from './calculate.ts';

// The answers are Python's.
test.each([
  ['250 + 5', '255.0'],
  [' 1 - 2 - 3 ', '-4.0'],
  ['2 + 3 * 4 / 8', '3.5'],
  ['1.+.5', '1.5'],
  ['--+-3', '-3.0'],
  ['2 ** 3 ** 2', '512.0'],
  ['-2 ** 2', '-4.0'],
  ['-2 ** -1', '-0.5'],
  ['0 ** 0', '1.0'],
  ['2 ** .5', '1.41'],
  ['(-1) ** (9 ** 99)', '-1.0'],
  ['-7 // 2', '-4.0'],
  ['7.5 // -2', '-4.0'],
  ['1 // 0.1', '9.0'],
  ['10 ** 20 + 1 - 10 ** 20', '1.0'],
  ['10. ** 20 + 1 - 10 ** 20', '0.0'],
  ['10 ** 400 / 10 ** 399', '10.0'],
  ['00 + 007.5', '7.5'],
  ['0.125', '0.12'],
  ['0.375', '0.38'],
  ['-0.625', '-0.62'],
  ['2.675', '2.67'],
  ['1.005', '1.0'],
  ['-0', '0.0'],
  ['-0.001', '-0.0'],
  ['10 ** 15', '1000000000000000.0'],
  ['10 ** 16', '1e+16'],
  ['-3 ** 50', '-7.178979876918526e+23'],
  ['10. ** 308 * 10', 'inf'],
])('%j is %s', (expression, answer) => {
  expect(calculate(expression)).toBe(answer);
});

test.each([
  ...['', '.', '()', '(1', '1)', '1 +', '1 2', '2(3)', '1.2.3', '2 * * 3', '2 *** 3', '007', '1e3', '5 % 2', '1\n'],
  ...['1 / 0', '1 // 0.0', '0 ** -1', '(-8) ** .5', '10 ** 309', '10. ** 309', '9 ** 9 ** 9 ** 9'],
])('refuses %j', (expression) => {
  expect(() => calculate(expression)).toThrow(ToolRefusal);
});

test('refuses what would exhaust the stack or the clock', () => {
  for (const expression of ['('.repeat(9000), `${'-'.repeat(9000)}1`, `${'9**999*'.repeat(999)}1`, '9'.repeat(1e6)]) {
    expect(() => calculate(expression)).toThrow(ToolRefusal);
  }
});

test('any expression soon gives a number or a refusal', () => {
  const operator = fc.constantFrom('+', '-', '*', '/', '//', '**', '**-');
  const literal = fc
    .oneof(
      fc.nat(12),
      fc.bigInt(0n, 10n ** 30n),
      fc.nat(1e6).map((cents) => cents / 100),
    )
    .map(String);
  const { wellFormed } = fc.letrec((tie) => ({
    wellFormed: fc.oneof(
      { maxDepth: 5 },
      literal,
      fc.tuple(tie('wellFormed'), operator, tie('wellFormed')).map((parts) => parts.join('')),
      tie('wellFormed').map((inner) => `(-${inner})`),
    ),
  }));
  const noise = fc.string({ unit: fc.constantFrom(...'0199+-**/(). ') });
  const answers = fc.property(fc.oneof(wellFormed, noise), (expression) => {
    const started = performance.now();
    let answer;
    try {
      answer = calculate(expression);
    } catch (error) {
      expect(error).toBeInstanceOf(ToolRefusal);
    }
    if (answer !== undefined) expect(answer).toMatch(/^(-?(\d+\.\d\d?|\d(\.\d+)?e\+\d+|inf)|nan)$/);
    expect(performance.now() - started).toBeLessThan(1000);
  });
  fc.assert(answers, { seed: 1, numRuns: 5000 });
});
