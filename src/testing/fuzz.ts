import fc from 'fast-check';
import { expect } from 'vitest';
import { tryParseJson } from '../core/json.ts';
import { LANGS } from '../core/lang.ts';
import { locatedProblemText } from '../messages/problems.ts';

const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);

export const oddValue = fc.oneof(
  fc.constantFrom(null, '', ' ', -1, 0, 1.5, 1e300, true, [], {}, [[]], [null], { toString: 1 }, [{ toString: 1 }], {
    $gt: 'x',
  }),
  fc.constantFrom(
    '__proto__',
    'constructor',
    'toString',
    'length',
    'a_b',
    'orders',
    'notes.o_99812',
    'shop@9',
    '\ud800',
    DEEP,
    `{"a": ${DEEP}}`,
    JSON.parse('{"__proto__": {}}'),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const oddKey = fc.constantFrom(
  '__proto__',
  'constructor',
  'role',
  'messages',
  'task_id',
  'format',
  'database',
  'setup',
  'orders.o_1',
  '',
);

/** Text that holds JSON, as a span's attribute or a call's arguments do, is gone into too. */
const opened = (value) => (typeof value === 'string' && /^[[{]/.test(value) ? (tryParseJson(value) ?? value) : value);

function placesIn(given, path = []) {
  const value = opened(given);
  const children = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return [path, ...children.flatMap((key) => placesIn(value[key], [...path, key]))];
}

function changeAt(given, [key, ...rest], change) {
  if (key === undefined) return change(given);
  const value = opened(given);
  const child = changeAt(value[key], rest, change);
  const changed = Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
  return value === given ? changed : JSON.stringify(changed);
}

/** One of some samples, with one value replaced, removed or given a further key. */
export function mutated(samples) {
  const placed = samples.map((sample) => ({ sample, places: placesIn(sample).slice(1) }));
  const picks = [fc.noBias(fc.nat(placed.length - 1)), fc.noBias(fc.nat())];
  return fc
    .tuple(...picks, oddValue, fc.option(oddKey, { freq: 2 }), fc.nat(5))
    .map(([at, pick, value, key, removes]) => {
      const { sample, places } = placed[at];
      return changeAt(sample, places[pick % places.length], (old) =>
        removes === 0 ? undefined : key === null ? value : { ...old, [key]: value },
      );
    });
}

/** Text with a piece cut out, and a sign of JSON or SQL put there. */
export const damaged = (text, signs = [...'{}[]",:\\\n\';(', '/*', '//', '\0']) =>
  fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(8), fc.constantFrom('', ...signs))
    .map(([at, length, sign]) => text.slice(0, at) + sign + text.slice(at + length));

export function expectKnown(problems) {
  for (const problem of problems) {
    expect(problem.code, problem.detail).not.toBe('unexpected');
    for (const lang of LANGS) expect(locatedProblemText(problem, lang)).toMatch(/\S/);
  }
}

/** The same inputs each time. `FUZZ=20` tries twenty times as many, and others. */
export function fuzz(inputs, holds, numRuns) {
  const scale = Number(process.env.FUZZ ?? 1);
  return fc.assert(fc.asyncProperty(inputs, holds), { seed: 4 + scale, numRuns: numRuns * scale });
}
