import { expect, test } from 'vitest';
import { failures } from '../../testing/provider.ts';
import { toEndpoint } from './connection.ts';
import { answered, HELLO, setUp } from './testing/setup.ts';

const LOOKUP = {
  deltas: [{ reasoning: 'Look first.' }],
  text: 'One moment.',
  calls: [{ name: 'get_order', id: 'call_a' }],
};
const kinds = ({ sent }) => sent.input.map((item) => item.type ?? item.role);

test.each([
  [{ baseUrl: 'https://api.openai.com/v1' }, 'responses', 'https://api.openai.com/v1'],
  [{ baseUrl: 'https://api.openai.com/v1', api: 'chat' }, 'chat', 'https://api.openai.com/v1'],
  [{ baseUrl: 'https://proxy.example/v1', preset: 'openai' }, 'chat', 'https://proxy.example/v1'],
  [{ baseUrl: 'https://proxy.example/v1/responses' }, 'responses', 'https://proxy.example/v1'],
  [{ baseUrl: 'https://mine.openai.azure.com/' }, 'chat', 'https://mine.openai.azure.com/openai/v1'],
])('%o speaks %s', (connection, api, baseUrl) => {
  expect(toEndpoint({ ...connection, apiKey: 'key', model: 'm' })).toMatchObject({ api, baseUrl });
});

test('nothing is stored, and reasoning goes back to its own address alone', async () => {
  const { provider, ask, activities } = await setUp({}, { api: 'responses' });
  provider.queue(LOOKUP);
  const move = await ask({ reasoningEffort: 'high' });
  expect(move).toMatchObject({ text: 'One moment.', reasoning: 'Look first.', usage: { input: 100, output: 10 } });
  expect(activities[0]).toEqual({ type: 'text', text: '', reasoning: 'Look first.' });
  expect(provider.requests[0].sent).toMatchObject({
    store: false,
    include: ['reasoning.encrypted_content'],
    reasoning: { effort: 'high' },
    tools: [{ name: 'get_order', strict: false }],
  });

  const messages = [HELLO, answered(move)];
  await ask({ messages });
  expect(provider.requests[1].sent.input.slice(2)).toMatchObject([
    { type: 'reasoning', encrypted_content: 'sealed' },
    { type: 'message', phase: 'commentary' },
    { type: 'function_call', call_id: 'call_a' },
    { type: 'function_call_output', call_id: 'call_a', output: '{"ok":true}' },
  ]);

  const other = await setUp({}, { api: 'responses' });
  await other.ask({ messages });
  expect(kinds(other.provider.requests[0])).toEqual([
    'system',
    'user',
    'message',
    'function_call',
    'function_call_output',
  ]);
  expect(JSON.stringify(other.provider.requests[0].sent)).not.toMatch(/sealed|Look first|fc_/);
});

test.each([
  ['chat', 'responses'],
  ['responses', 'chat'],
])('a conversation begun on %s goes on with %s', async (first, then) => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue(LOOKUP);
  await ask({ messages: [HELLO, answered(await ask({}, { api: first }))] }, { api: then });
  expect(lastBody().messages.slice(2)).toMatchObject([
    { content: 'One moment.', tool_calls: [{ function: { name: 'get_order' } }] },
    { role: 'tool' },
  ]);
});

test.each([
  ["Unsupported parameter: 'temperature' is not supported with this model.", 'temperature', { temperature: null }],
  [
    "Unsupported parameter: 'reasoning.effort' is not supported with this model.",
    'reasoning',
    { reasoning_effort: null },
  ],
  ['Encrypted content is not supported with this model.', 'include', undefined],
])('after "%s" it asks without %s', async (complaint, parameter, adjusted) => {
  const { provider, ask } = await setUp({}, { api: 'responses' });
  provider.queue(failures.error(400, complaint));
  expect((await ask({ reasoningEffort: 'low' })).adjusted).toEqual(adjusted);
  expect(provider.requests.map(({ sent }) => parameter in sent)).toEqual([true, false]);
});

test('a refused summary leaves the effort as it was', async () => {
  const { provider, ask } = await setUp({}, { api: 'responses' });
  provider.queue(failures.error(400, 'Your organization must be verified to generate reasoning summaries.'));
  expect(await ask({ reasoningEffort: 'low' })).not.toHaveProperty('adjusted');
  expect(provider.requests[1].sent.reasoning).toEqual({ effort: 'low' });
});

test('reasoning that cannot be decrypted is left out of that request alone', async () => {
  const { provider, ask } = await setUp({}, { api: 'responses' });
  provider.queue(LOOKUP, failures.error(400, 'The encrypted content could not be verified.'));
  const messages = [HELLO, answered(await ask())];
  expect((await ask({ messages })).adjusted).toEqual({ reasoning: null });
  await ask({ messages });
  expect(provider.requests.slice(1).map((request) => kinds(request).includes('reasoning'))).toEqual([
    true,
    false,
    true,
  ]);
});

test('on Chat Completions, an effort that tools forbid is turned off, and the run says so', async () => {
  const { ask } = await setUp({ requires: ['reasoning_effort'] });
  expect((await ask({ reasoningEffort: 'high' })).adjusted).toEqual({ reasoning_effort: 'none' });
});

test('an effort that a model refuses says nothing of another', async () => {
  const { provider, ask, lastBody } = await setUp();
  provider.queue(failures.error(400, "Unsupported value: 'reasoning_effort' does not support 'max' with this model."));
  expect((await ask({ reasoningEffort: 'max' })).adjusted).toEqual({ reasoning_effort: null });
  await ask({ reasoningEffort: 'low' });
  expect(lastBody().reasoning_effort).toBe('low');
});
