import { inspect } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { failures } from '../../testing/provider.ts';
import { listModels } from './catalog.ts';
import { testConnection } from './probe.ts';
import { KEY, problemOf, setUp } from './testing/setup.ts';

afterEach(() => void vi.unstubAllEnvs());

test('sends the trimmed key and the preset’s headers, and none of the SDK’s', async () => {
  const { provider, ask } = await setUp({ key: KEY }, { apiKey: ` ${KEY}\r\n`, preset: 'anthropic' });
  await ask();
  const { headers } = provider.requests[0]!;
  expect(headers['anthropic-dangerous-direct-browser-access']).toBe('true');
  expect(Object.keys(headers).filter((name) => name.startsWith('x-'))).toEqual([]);
});

test('takes nothing from the environment, and sends no Authorization with no key', async () => {
  const [{ provider, ask }, elsewhere] = [await setUp(), await setUp()];
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'from-env');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-secret: from-env');
  vi.stubEnv('OPENAI_BASE_URL', elsewhere.provider.baseUrl);
  await ask({}, { apiKey: undefined });
  expect(provider.requests[0]!.headers).not.toHaveProperty('authorization');
  expect(JSON.stringify(provider.requests)).not.toContain('from-env');
  expect((await problemOf(ask({}, { baseUrl: '' }))).field).toEqual(['baseUrl']);
  expect(elsewhere.provider.requests).toEqual([]);
});

test('refuses unusable settings before any request', async () => {
  const { provider, ask } = await setUp();
  for (const [changes, problem] of [
    [{ apiKey: ' ', preset: 'openai' }, { code: 'no_key' }],
    [{ apiKey: 'sk-abc\ndef' }, { code: 'wrong_key', field: ['apiKey'] }],
    [{ apiKey: 'sk-密钥…' }, { code: 'wrong_key', field: ['apiKey'] }],
    [{ baseUrl: provider.baseUrl.replace('http://', '') }, { code: 'unreachable', field: ['baseUrl'] }],
    [{ baseUrl: provider.baseUrl.replace('//', '//me:secret@') }, { code: 'unreachable', field: ['baseUrl'] }],
    [{ model: ' ' }, { code: 'unknown_model', field: ['model'] }],
  ] as const) {
    const { name, ...found } = await problemOf(ask({}, changes));
    expect(found).toEqual(problem);
  }
  expect(provider.requests).toEqual([]);
});

test('takes the whole address of the call as a base URL, with its query', async () => {
  const { provider, ask } = await setUp();
  await ask({}, { baseUrl: ` ${provider.baseUrl}/chat/completions?api-version=1 ` });
  expect(provider.requests[0]!.url).toBe('/v1/chat/completions?api-version=1');
});

test('tells a wrong key from a missing one', async () => {
  const { ask } = await setUp({ key: 'another' });
  expect((await problemOf(ask())).code).toBe('wrong_key');
  expect((await problemOf(ask({}, { apiKey: '' }))).code).toBe('no_key');
});

test.each([
  [KEY, KEY],
  [KEY, 'sk-test-************90xK'],
  [KEY, '****90xK'],
  [KEY, 'sk-...90xK'],
  [KEY, 'sk-test-Zq…'],
  [KEY, KEY.slice(0, 18)],
  ['a+b(c)/d=e$f', 'a+b(c)/d=e$f'],
  ['abc', 'abc'],
])('the key %s, echoed as %s, is in no error and no activity', async (apiKey, echo) => {
  const { provider, ask, retries } = await setUp({}, { apiKey });
  provider.queue(failures.inStream(500, `No route for ${echo} here`), failures.wrongKey(echo));
  const error = await ask().catch((thrown) => thrown);
  expect(error.problem.detail).toBe('Incorrect API key provided: [key].');
  expect(inspect(error, { depth: null })).not.toContain(echo);
  expect(retries()[0]!.problem.detail).toBe('No route for [key] here');
});

test('a key echoed in a reply is in no move and no activity', async () => {
  const { provider, ask, activities } = await setUp();
  provider.queue({
    text: `It is ${KEY}.`,
    calls: [{ name: 'f', args: { KEY } }],
    deltas: [{ reasoning_content: KEY }],
  });
  const move = await ask();
  expect(move.text).toBe('It is [key].');
  expect(JSON.stringify([move, activities])).not.toContain('Zq81');
});

test('a placeholder key does not damage replies', async () => {
  const { provider, ask } = await setUp({}, { apiKey: 'none' });
  provider.queue('There are none left.');
  expect((await ask()).text).toBe('There are none left.');
});

test('lists models, or says why not', async () => {
  const { connection } = await setUp({ key: KEY, models: ['b', 'models/gemini-x', 'a', 'a'] });
  expect(await listModels(connection)).toEqual(['a', 'b', 'gemini-x']);
  expect((await problemOf(listModels({ ...connection, apiKey: 'sk-not-this-one' }))).code).toBe('wrong_key');
  expect((await problemOf(listModels({ baseUrl: `${connection.baseUrl}/v1` }))).code).toBe('provider_refused');
});

test('a connection test says what it found, and does not retry', async () => {
  const { provider, connection } = await setUp({ refuses: ['temperature'] });
  provider.queue({ calls: [{ name: 'ping' }] }, { text: 'Hello', usage: false }, failures.rateLimit());
  expect(await testConnection(connection)).toEqual({
    ms: expect.any(Number),
    calledTool: true,
    reportsUsage: true,
    adjusted: { temperature: null },
  });
  expect(await testConnection(connection)).toMatchObject({ calledTool: false, reportsUsage: false });
  expect((await problemOf(testConnection(connection))).code).toBe('rate_limited');
});

test('the test provider’s preflight refuses the SDK’s headers, and everything with CORS off', async () => {
  const { provider } = await setUp();
  const allowed = async (names: string) => {
    const request = { method: 'OPTIONS', headers: { 'access-control-request-headers': names } };
    return (await fetch(`${provider.baseUrl}/chat/completions`, request)).headers.has('access-control-allow-origin');
  };
  expect([await allowed('authorization'), await allowed('authorization,x-stainless-os')]).toEqual([true, false]);
  provider.options.cors = false;
  expect(await allowed('authorization')).toBe(false);
});
