import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFile } from './inputs.ts';

interface Logged {
  role: string;
  content: string | null;
  tool_calls?: { function: { arguments: string } }[];
}

const linesOf = <Value>(file: string): Value[] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const jsonl = (name: string, values: object[]): string =>
  scratchFile(name, values.map((value) => `${JSON.stringify(value)}\n`).join(''));

/** A model never words a thing the same way twice, so no copy may be answered from what another left in a cache. */
function reworded({ role, content, tool_calls }: Logged, mark: string): Logged {
  const calls = tool_calls?.map((call) => ({
    function: { ...call.function, arguments: call.function.arguments.replace(/"(?:reason|note)":"/, `$&${mark} `) },
  }));
  return { role, content: content && `${mark} ${content}`, tool_calls: calls };
}

/** The model-written shop conversations in English, over and over. */
export function conversations(count: number): string {
  const written = linesOf<{ scenario: string; messages: Logged[] }>('fixtures/labelled.en.jsonl');
  const copies = Array.from({ length: count }, (_, index) => {
    const { scenario, messages } = written[index % written.length]!;
    const mark = `(${[...String(index)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')})`;
    return { scenario, trial: index, messages: messages.map((message) => reworded(message, mark)) };
  });
  return jsonl(`conversations-${count}.jsonl`, copies);
}

/** A checkout's own built-in set, ten times over. */
export function thousandScenarios(checkout: string): string {
  const set = linesOf<{ id: string }>(join(checkout, 'datasets/shop/scenarios.en.jsonl'));
  const copies = Array.from({ length: 10 }, (_, copy) => set.map((each) => ({ ...each, id: `${each.id}.${copy}` })));
  return jsonl(`scenarios-${checkout.length}.jsonl`, copies.flat());
}

/** A scenario whose reference looks each of 75 orders up, and adds a note to it. */
export function longReference(orderIds: string[]): string {
  const actions = orderIds.slice(0, 75).flatMap((order_id) => [
    { tool: 'get_order', args: { order_id } },
    { tool: 'add_note', args: { order_id, note: `Checked ${order_id}.` } },
  ]);
  return jsonl('long-reference.jsonl', [{ id: 'long', domain: 'shop@1', script: ['Check my orders.'], actions }]);
}

/** A domain of 100,000 rows, and a conversation that raises them all or does nothing. */
export function largeUpdate(updates: boolean): string {
  const domain = {
    id: 'prices',
    now: '2026-05-01T10:00:00Z',
    snapshot: ['items'],
    schema: 'CREATE TABLE items (id TEXT PRIMARY KEY, name TEXT, price REAL);',
    seed: `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
      INSERT INTO items SELECT 'i_' || i, 'Item ' || i, i % 500 FROM n`,
    tools: [{ name: 'raise_prices', write: ['UPDATE items SET price = price + 1'] }],
  };
  const call = {
    role: 'assistant',
    content: null,
    tool_calls: [{ function: { name: 'raise_prices', arguments: '{}' } }],
  };
  const messages = [
    { role: 'user', content: 'Raise every price by one.' },
    ...(updates ? [call] : []),
    { role: 'assistant', content: 'Done.' },
    { role: 'user', content: '###STOP###' },
  ];
  const scenario = { id: 'raise', domain: domain.id, actions: updates ? [{ tool: 'raise_prices' }] : [] };
  return jsonl(`update-${updates}.jsonl`, [domain, { scenario, messages }]);
}
