import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROVIDER_CODES, toProblem } from '../../core/problem.ts';
import { addChunk, emptyDraft } from './chat-completions.ts';
import { chunk, setUp } from './testing/setup.ts';

const CALLS = [
  { name: 'get_order', args: { order_id: 'o_88123' } },
  { name: 'get_order', args: { order_id: 'o_88124' } },
];
const MOVED = CALLS.map(({ name, args }) => ({ tool: name, args: JSON.stringify(args) }));

test('streams the text so far, and gives the author, tokens and time', async () => {
  const { provider, connection, ask, activities, lastBody } = await setUp();
  provider.queue({ text: 'Your order 已发货 🚚 today.', usage: { input: 7, output: 3 } });
  expect(await ask()).toEqual({
    by: { kind: 'model', name: connection.model },
    text: 'Your order 已发货 🚚 today.',
    calls: [],
    usage: { input: 7, output: 3 },
    ms: expect.any(Number),
  });
  expect(activities).toEqual([
    { type: 'text', text: 'Your order 已' },
    { type: 'text', text: 'Your order 已发货 🚚 today.' },
  ]);
  expect(lastBody()).toEqual({
    model: connection.model,
    messages: [
      { role: 'system', content: 'Be kind.' },
      { role: 'user', content: 'Hello' },
    ],
    tools: [
      {
        type: 'function',
        function: { name: 'get_order', description: 'Finds an order.', parameters: { type: 'object' } },
      },
    ],
    temperature: 0,
    stream: true,
    stream_options: { include_usage: true },
  });
});

test.each([undefined, 'none', 'zero'] as const)(
  'keeps parallel calls apart with index %s and finish "stop"',
  async (callIndex) => {
    const { provider, ask } = await setUp();
    provider.queue({ calls: CALLS, callIndex, finish: 'stop' });
    expect((await ask()).calls).toEqual(MOVED);
  },
);

const part = (id: string | undefined, index: number | undefined, name: string | undefined, args: unknown) => ({
  id,
  index,
  function: { name, arguments: args },
});

test.each([
  ['interleaved', [part('a', 0, 'f', '{"x"'), part('b', 1, 'g', '{'), part('', 0, '', ':1}'), part('', 1, '', '}')]],
  ['whole, with no ids', [part('', undefined, 'f', '{"x":1}'), part('', undefined, 'g', '{}')]],
  ['with one id for all', [part('a', 0, 'f', '{"x":1}'), part('a', 1, 'g', '{}')]],
  [
    'with id and name repeated',
    [part('a', 0, 'f', '{"x"'), part('a', 0, 'f', ':1}'), part('a', 0, 'f', ''), part('b', 1, 'g', '{}')],
  ],
  ['with an object, or nothing, for arguments', [part('a', 0, 'f', { x: 1 }), part('b', 1, 'g', '')]],
])('assembles calls that come %s', async (_name, parts) => {
  const { provider, ask } = await setUp();
  provider.queue({ deltas: parts.map((call) => ({ tool_calls: [call] })) });
  expect((await ask()).calls).toEqual([
    { tool: 'f', args: '{"x":1}' },
    { tool: 'g', args: '{}' },
  ]);
});

test('a reply that ran into the output limit is not used', async () => {
  const { provider, ask } = await setUp();
  provider.queue({ calls: [{ name: 'f', args: '{"a":' }], finish: 'length', usage: false });
  await expect(ask()).rejects.toMatchObject({ problem: { code: 'reply_cut' }, usage: undefined });
});

test('takes a whole completion from a server that does not stream', async () => {
  const { provider, ask } = await setUp();
  const message = { content: 'Hi', tool_calls: [part('a', undefined, 'f', '{}')] };
  provider.queue({ status: 200, body: { choices: [{ message, finish_reason: 'tool_calls' }] } });
  expect(await ask()).toMatchObject({ text: 'Hi', calls: [{ tool: 'f', args: '{}' }] });
});

test.each(['cut', 'reset', 'stall'] as const)('keeps a finished reply whose stream then ends as %s', async (end) => {
  const { provider, ask } = await setUp({}, { idleMs: end === 'stall' ? 1000 : undefined });
  provider.queue({ chunks: [chunk({ content: 'Whole' }, 'stop')], end, gapMs: 50 });
  expect((await ask()).text).toBe('Whole');
  expect(provider.requests).toHaveLength(1);
});

test('counts keep-alive comments as signs of life', async () => {
  const { provider, ask } = await setUp({}, { idleMs: 1000, retry: { attempts: 1 } });
  provider.queue({ chunks: [...Array(15).fill(': thinking\n\n'), chunk({ content: 'Late' }, 'stop')], gapMs: 100 });
  expect((await ask()).text).toBe('Late');
});

describe('fuzz', () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const orJunk = (shaped: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: shaped, weight: 4 }, junk);
  const some = (fields: Record<string, fc.Arbitrary<unknown>>) => orJunk(fc.record(fields, { requiredKeys: [] }));
  const few = (item: fc.Arbitrary<unknown>) => orJunk(fc.array(item, { maxLength: 3 }));
  const text = orJunk(fc.string());
  const call = some({
    id: text,
    index: orJunk(fc.nat(2)),
    function: some({ name: text, arguments: text }),
    extra_content: junk,
  });
  const delta = some({
    content: text,
    tool_calls: few(call),
    reasoning_content: text,
    reasoning_details: few(some({ text })),
  });
  const choice = some({ delta, finish_reason: orJunk(fc.constantFrom(null, 'stop', 'length', 'error')) });
  const anyChunk = fc.oneof(
    {
      arbitrary: some({ choices: few(choice), usage: some({ prompt_tokens: junk, completion_tokens: fc.nat() }) }),
      weight: 20,
    },
    some({ error: some({ message: text, code: junk, metadata: some({ raw: text }) }) }),
    fc.string().map((garbage) => `data: ${garbage}\n\n`),
  );

  test('any stream gives a well-formed move or a provider problem', async () => {
    const { provider, ask } = await setUp({}, { retry: { attempts: 1 } });
    const outcomes = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.array(anyChunk, { maxLength: 6 }), fc.boolean(), async (chunks, finished) => {
        provider.queue({ chunks: finished ? [...chunks, '\n\n', chunk({}, 'stop')] : chunks });
        const outcome = await ask().catch(toProblem);
        outcomes.add('code' in outcome ? outcome.code : 'move');
        if ('code' in outcome) return void expect(PROVIDER_CODES).toContain(outcome.code);
        expect(outcome.text).toBeTypeOf('string');
        for (const made of outcome.calls!) expect(made).toEqual({ tool: expect.any(String), args: expect.any(String) });
        for (const tokens of Object.values(outcome.usage ?? {})) expect(Number.isInteger(tokens)).toBe(true);
      }),
      { seed: 20, numRuns: 400 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['move', 'stream_cut', 'server_error']));
  });

  test('calls come out as they went in, however they are split and indexed', () => {
    const calls = fc.array(fc.record({ name: fc.constantFrom('f', 'g'), args: fc.json() }), { maxLength: 4 });
    fc.assert(
      fc.property(calls, fc.integer({ min: 1, max: 9 }), fc.constantFrom(undefined, 0, 1), (sent, size, step) => {
        const draft = emptyDraft();
        sent.forEach(({ name, args }, place) => {
          const index = step === undefined ? undefined : place * step;
          const pieces = args.match(new RegExp(`.{1,${size}}`, 'gs'))!;
          const parts = [part(`id${place}`, index, name, ''), ...pieces.map((piece) => part('', index, '', piece))];
          for (const one of parts) addChunk(draft, chunk({ tool_calls: [one] }));
        });
        expect(draft.calls.map(({ name, args }) => ({ name, args }))).toEqual(sent);
      }),
      { seed: 20, numRuns: 500 },
    );
  });
});
