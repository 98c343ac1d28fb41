import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, expectKnown, fuzz } from '../../testing/fuzz.ts';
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

test('a damaged expression is refused by name, or agrees with the platform and has an example', () => {
  const samples = [
    '^(?<n>o_\\d{2,3}|[a-c\\]]+)\\b.?$',
    '(\\u{1F600}|\\cJ|\\p{Lu}\\x41){1,2}ſ?',
    '(a{9}){0}[^\\w-]*\\B',
  ];
  const signs = [...'()[]{}|\\^$*+?,-0😀', '(?:', '{0}', '{999999999}', '\\ud83d', '\\u0041'];
  const sources = fc.constantFrom(...samples).chain((sample) => damaged(sample, signs));
  const texts = fc
    .array(fc.constantFrom(...'aAs]- \n😀', 'o_12', '\ud83d'), { maxLength: 4 })
    .map((parts) => parts.join(''));
  const holds = async ([source, text, ignoresCase]) => {
    const problem = regexProblem(source);
    if (problem) return expectKnown([problem]);
    // The platform also tries the place between the halves of a pair, against the standard.
    const starts = [0, ...Array.from(text.matchAll(/./gsu), (match) => match.index + match[0].length)];
    const sticky = new RegExp(source, ignoresCase ? 'iuy' : 'uy');
    const matches = starts.some((lastIndex) => Object.assign(sticky, { lastIndex }).test(text));
    expect(findRegex(source, text, ignoresCase) !== undefined).toBe(matches);
    expect(regexExample(source).length).toBeLessThan(4000);
  };
  return fuzz(fc.tuple(sources, texts, fc.boolean()), holds, 1000);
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
  'a(b{999999999}){0}',
  'a|\\ud83d\\u{1F600}',
  '\\$\\d\\.\\d\\d',
])('the example for %s matches it', (source) => expect(regexExample(source)).toMatch(new RegExp(source, 'u')));
