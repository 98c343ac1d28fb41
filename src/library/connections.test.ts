import { afterEach, expect, test, vi } from 'vitest';
import { connectionsByName } from './connections.ts';

afterEach(() => vi.unstubAllEnvs());

const [SHARED, GIVEN] = ['http://127.0.0.1:1/v1', 'http://127.0.0.1:2/v1'];

test.each([
  [{}, 'openai/gpt-4o', { baseUrl: SHARED, apiKey: 'shared', model: 'gpt-4o' }],
  [{ baseUrl: GIVEN, apiKey: 'given' }, 'org/model', { baseUrl: GIVEN, apiKey: 'given', model: 'org/model' }],
  [{ baseUrl: GIVEN, apiKey: 'given' }, 'groq/llama', { baseUrl: expect.stringContaining('groq'), apiKey: 'groq' }],
  [{ model: 'groq/llama', apiKey: 'given' }, 'groq/llama', { apiKey: 'given' }],
  [{ model: 'groq/llama', apiKey: 'given' }, 'gpt-4o-mini', { baseUrl: SHARED, apiKey: 'shared' }],
])('with the options %j, %s gets the key that was given for its address', (options, name, connection) => {
  vi.stubEnv('OPENAI_BASE_URL', SHARED).stubEnv('OPENAI_API_KEY', 'shared').stubEnv('GROQ_API_KEY', 'groq');
  expect(connectionsByName(options)('agent', name)).toMatchObject(connection);
});
