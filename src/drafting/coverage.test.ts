import { expect, test } from 'vitest';
import { coverageOf } from './coverage.ts';

test('a customer’s tool that only the script calls is covered', () => {
  const domain = { tools: [{ name: 'open_a_page', side: 'customer' }, { name: 'get_line' }] };
  const script = ['It is down.', { do: [{ tool: 'open_a_page', args: {} }], say: 'Still down.' }];
  expect(coverageOf(domain, [{ id: 'down', script }]).tools).toEqual([
    { name: 'open_a_page', scenarios: 1 },
    { name: 'get_line', scenarios: 0 },
  ]);
});
