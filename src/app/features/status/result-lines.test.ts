import { expect, test } from 'vitest';
import { resultLines } from './result-lines.ts';

test.each([
  ['Mode: ON\n\nAll is well.', [{ name: 'Mode', value: 'ON' }, { value: 'All is well.' }]],
  ['模式：开', [{ name: '模式', value: '开' }]],
  ['See http://example.org at 10:30', [{ value: 'See http://example.org at 10:30' }]],
  [
    '{"light":"red","ports":[1,2]}',
    [
      { name: 'light', value: 'red' },
      { name: 'ports', value: '[1,2]' },
    ],
  ],
  ['[{"light":"power","is":"on"},"idle"]', [{ name: 'power', value: 'on' }, { value: 'idle' }]],
  ['1.50', [{ value: '1.50' }]],
  ['', []],
])('%j is read line by line', (result, lines) => {
  expect(resultLines(result)).toEqual(lines);
});
