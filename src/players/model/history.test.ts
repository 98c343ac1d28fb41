import { expect, test } from 'vitest';
import { failures, type Quirks } from '../../testing/provider.ts';
import { answered, HELLO, problemOf, setUp } from './testing/setup.ts';

const LOOKUP = answered({ calls: [{ tool: 'get_order', args: '{}' }] });
const SIGNED = { google: { thought_signature: 'c2ln' } };

test('opaque fields and call ids go back to the endpoint that made them, and to no other', async () => {
  const [home, away] = [await setUp(), await setUp({ refuses: ['reasoning_content', 'reasoning_details'] })];
  const type = 'reasoning.text';
  home.provider.queue({
    deltas: [
      { reasoning_content: 'Let me ', reasoning_details: [{ type, index: 0, text: 'Let me ' }], channel: 'analysis' },
      { reasoning_content: 'look.', reasoning_details: [{ type, index: 0, text: 'look.' }] },
      {
        reasoning_content: null,
        reasoning_details: [
          { type, index: 0, signature: 's' },
          { type: 'reasoning.encrypted', data: 'd' },
        ],
      },
    ],
    calls: [{ name: 'get_order', id: 'theirs', extra: SIGNED }],
  });
  const messages = [HELLO, answered(await home.ask())];
  const call = { type: 'function', function: { name: 'get_order', arguments: '{}' } };

  await home.ask({ messages }, { baseUrl: `${home.provider.baseUrl}/` });
  expect(home.lastBody().messages.slice(2)).toEqual([
    {
      role: 'assistant',
      content: null,
      reasoning_content: 'Let me look.',
      reasoning_details: [
        { type, index: 0, text: 'Let me look.', signature: 's' },
        { type: 'reasoning.encrypted', data: 'd' },
      ],
      tool_calls: [{ ...call, id: 'theirs', extra_content: SIGNED }],
    },
    { role: 'tool', tool_call_id: 'theirs', content: '{"ok":true}' },
  ]);

  await away.ask({ messages });
  expect(away.provider.requests).toHaveLength(1);
  expect(away.lastBody().messages[2]).toEqual({
    role: 'assistant',
    content: null,
    tool_calls: [{ ...call, id: 'call00000' }],
  });
});

test('empty reasoning is sent back too', async () => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue({ deltas: [{ reasoning_content: '' }], text: 'Hi' });
  await ask({ messages: [HELLO, answered(await ask()), HELLO] });
  expect(lastBody().messages[2]).toEqual({ role: 'assistant', content: 'Hi', reasoning_content: '' });
});

test('reused ids, malformed calls and empty messages are acceptable to a strict provider', async () => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue({
    calls: [
      { name: 'a.b c', args: '{"id": o_1', id: 'same' },
      { name: '', args: '[1]', id: 'same' },
    ],
  });
  const move = answered(await ask());
  await ask({ messages: [HELLO, move, move, answered({}), { role: 'customer', text: '' }] });
  expect(provider.requests).toHaveLength(2);
  expect(lastBody().messages[2]!.tool_calls![0]!.function).toEqual({
    name: 'a_b_c',
    arguments: JSON.stringify({ malformed_arguments: '{"id": o_1' }),
  });
});

test('the closing message offers no tools, and its history becomes text only where that is refused', async () => {
  const { provider, ask, lastBody } = await setUp();
  const closing = { tools: [], messages: [HELLO, LOOKUP] };
  expect(await ask(closing)).not.toHaveProperty('adjusted');
  expect(lastBody()).not.toHaveProperty('tools');

  provider.options.requires = ['tools'];
  expect((await ask(closing)).adjusted).toEqual({ tool_calls: 'text' });
  expect(lastBody().messages.slice(2)).toEqual([
    { role: 'assistant', content: '[tool call] get_order({})' },
    { role: 'user', content: '[tool result] {"ok":true}' },
  ]);
  expect(await ask({ messages: closing.messages })).not.toHaveProperty('adjusted');
});

test.each<[Quirks, object]>([
  [{ refuses: ['temperature'] }, { temperature: null }],
  [{ refuses: ['stream_options'] }, { stream_options: null }],
  [{ requires: ['reasoning_effort'] }, { reasoning_effort: 'none' }],
  [{ requires: ['reasoning_content'] }, { reasoning_content: '' }],
  [{ requires: ['thought_signature'] }, { thought_signature: 'skip_thought_signature_validator' }],
  [
    { refuses: ['temperature'], requires: ['reasoning_effort'] },
    { temperature: null, reasoning_effort: 'none' },
  ],
])('adjusts to %j, records it, and remembers it for that model alone', async (quirks, adjusted) => {
  const { provider, ask, retries } = await setUp(quirks, { retry: { attempts: 1 } });
  const turn = { messages: [HELLO, LOOKUP] };
  const learning = Object.keys(adjusted).length + 1;
  expect((await ask(turn)).adjusted).toEqual(adjusted);
  expect((await ask(turn)).adjusted).toEqual(adjusted);
  expect(provider.requests).toHaveLength(learning + 1);
  await ask(turn, { model: `other than ${provider.requests[0]!.body.model}` });
  expect(provider.requests).toHaveLength(2 * learning + 1);
  expect(retries()).toEqual([]);
});

test('drops reasoning that its own provider will not take back', async () => {
  const { provider, ask } = await setUp({ refuses: ['reasoning_content'] });
  provider.queue({ deltas: [{ reasoning_content: 'Hm' }], text: 'Hi' });
  expect((await ask({ messages: [HELLO, answered(await ask()), HELLO] })).adjusted).toEqual({
    reasoning_content: null,
  });
});

test('an adjustment that does not help is tried once and forgotten', async () => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue(failures.error(400, 'Bad temperature'), failures.error(400, 'Bad temperature'));
  expect((await problemOf(ask())).code).toBe('provider_refused');
  await ask();
  expect([provider.requests.length, lastBody().temperature]).toEqual([3, 0]);
});

test('a temperature that is out of range does not cost later runs theirs', async () => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue(failures.error(400, 'temperature: range: 0..1'));
  expect((await ask({ temperature: 1.5 })).adjusted).toEqual({ temperature: null });
  await ask();
  expect(lastBody().temperature).toBe(0);
});
