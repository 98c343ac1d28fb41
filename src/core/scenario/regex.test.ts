import { expect, test } from 'vitest';
import { seededRandom } from '../database/determinism.ts';
import { regexExample } from './regex-example.ts';
import { findRegex, regexProblem } from './regex.ts';

test('it agrees with the platform on random expressions', () => {
  const random = seededRandom(1);
  const pick = (list) => list[random() % list.length];
  const atoms = ['a', 'b', '.', '\\d', '[^a]', '[\\]b]', '\\p{L}', '😀', '\\ud83d\\ude00', '\\x61', '\\.'];
  const counts = ['', '', '', '*', '+', '?', '{2}', '{0,2}', '{1,}', '*?', '{0}'];
  const expression = (depth) =>
    Array.from({ length: random() % 4 }, () => {
      if (random() % 6 === 0) return pick(['^', '$', '\\b', '|']);
      return (
        (depth > 0 && random() % 3 === 0 ? `${pick(['(', '(?:'])}${expression(depth - 1)})` : pick(atoms)) +
        pick(counts)
      );
    }).join('');
  for (let round = 0; round < 3000; round++) {
    const source = expression(2);
    const text = Array.from({ length: random() % 7 }, () => pick([...'aab1 .]😀'])).join('');
    expect(findRegex(source, text) !== undefined, `${source} on ${text}`).toBe(new RegExp(source, 'u').test(text));
  }
});

test('it gives what it found, and heeds case unless told not to', () => {
  expect(findRegex('(?<code>SAVE\\d+)', 'Use SAVE200 or SAVE5')).toBe('SAVE200');
  expect([findRegex('save', 'SAVE'), findRegex('(?i)save', 'SAVE'), findRegex('save', 'SAVE', true)]).toEqual([
    undefined,
    'SAVE',
    'SAVE',
  ]);
});

test('an expression that would backtrack for ever ends', () => {
  for (const source of ['^(a+)+$', '(a|a)*b', '(.*)*(.*)*x'])
    expect(findRegex(source, `${'a'.repeat(20_000)}!`)).toBeUndefined();
});

test.each([
  ['(', 'bad_regex'],
  ['a{2,1}', 'bad_regex'],
  ['(?=a)', 'regex_backtracks'],
  ['(?<!a)b>', 'regex_backtracks'],
  ['(a)\\1', 'regex_backtracks'],
  ['((){999}){999999999}', 'regex_too_large'],
  ['a{0,99999999999}', 'regex_too_large'],
  ['('.repeat(5000), 'regex_too_large'],
])('bad expression %# is refused', (source, code) => expect(regexProblem(source)).toMatchObject({ code }));

test.each([
  'within \\d+ (working )?days',
  'o_\\d{5}',
  '[三五]天|一周',
  '\\brefund.*\\b199\\b',
  '\\p{sc=Han}+',
  '\\$\\d\\.\\d\\d',
])('the example for %s matches it', (source) => expect(regexExample(source)).toMatch(new RegExp(source, 'u')));
