import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { toEndpoint } from '../players/model/connection.ts';
import { connectionsByName } from './connections.ts';

const [MOVED, GIVEN, OWN] = [1, 2, 3].map((port) => `http://127.0.0.1:${port}/v1`);
const [GROQ, ROUTER] = ['https://api.groq.com/openai/v1', 'https://openrouter.ai/api/v1'];

beforeEach(() => {
  vi.stubEnv('OPENAI_BASE_URL', MOVED).stubEnv('OPENAI_API_KEY', 'openai');
  vi.stubEnv('GROQ_API_KEY', 'groq').stubEnv('OPENROUTER_API_KEY', undefined);
});
afterEach(() => vi.unstubAllEnvs());

const agent = (address) => ({ roles: { agent: address } });

test.each([
  [{}, 'gpt-4o', [MOVED, 'openai', 'gpt-4o']],
  [{}, 'openai/gpt-4o', [MOVED, 'openai', 'gpt-4o']],
  [{}, 'org/model', [MOVED, 'openai', 'org/model']],
  [{}, 'groq/openai/gpt-oss', [GROQ, 'groq', 'openai/gpt-oss']],
  [{}, 'ollama/qwen3', ['http://localhost:11434/v1', '', 'qwen3']],
  [{ model: 'groq/llama', apiKey: 'given' }, 'groq/llama', [GROQ, 'given', 'llama']],
  [{ model: 'groq/llama', apiKey: 'given' }, 'gpt-4o-mini', [MOVED, 'openai', 'gpt-4o-mini']],
  [{ model: 'gpt-4o', apiKey: 'given' }, 'groq/llama', [GROQ, 'groq', 'llama']],
  [{ baseUrl: GIVEN, apiKey: 'given' }, 'openai/gpt-oss', [GIVEN, 'given', 'openai/gpt-oss']],
  [{ baseUrl: GIVEN, apiKey: 'given', model: 'groq/llama' }, 'groq/llama', [GIVEN, 'given', 'groq/llama']],
  [{ baseUrl: GIVEN }, 'groq/llama', [GIVEN, 'openai', 'groq/llama']],
  [{ baseUrl: ROUTER }, 'anthropic/claude', [ROUTER, 'openai', 'anthropic/claude']],
  [{ baseUrl: GROQ }, 'groq/llama', [GROQ, 'groq', 'llama']],
  [{ baseUrl: GIVEN, apiKey: 'given', ...agent({ baseUrl: OWN }) }, 'groq/llama', [OWN, '', 'groq/llama']],
  [agent({ baseUrl: OWN, apiKey: 'own' }), 'openai/gpt-oss', [OWN, 'own', 'openai/gpt-oss']],
  [agent({ apiKey: 'own' }), 'gpt-4o', [MOVED, 'own', 'gpt-4o']],
  [agent({ apiKey: 'own' }), 'groq/llama', [GROQ, 'groq', 'llama']],
])('with %j, %s has the address, key and name %j', (addresses, name, expected) => {
  const { baseUrl, apiKey, model } = toEndpoint(connectionsByName(addresses)('agent', name));
  expect([baseUrl, apiKey, model]).toEqual(expected);
});

test('a provider whose key is not set is given no other', () => {
  expect(connectionsByName({ apiKey: 'given' })('agent', 'openrouter/openai/gpt-4o').apiKey).toBeUndefined();
});
