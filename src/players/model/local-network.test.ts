import { afterEach, expect, test, vi } from 'vitest';
import { problemOf, setUp } from './testing/setup.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['school.example', 'denied', 'local_denied'],
  ['school.example', 'granted', 'unreachable'],
  ['localhost', 'denied', 'unreachable'],
])('from %s, with local access %s, a request that fails is %s', async (hostname, state, code) => {
  const { provider, ask } = await setUp();
  await provider.close();
  const query = async ({ name }) => ({ state: name === 'loopback-network' ? state : 'prompt' });
  vi.stubGlobal('isSecureContext', true)
    .stubGlobal('location', { hostname })
    .stubGlobal('navigator', { permissions: { query } });
  expect((await problemOf(ask())).code).toBe(code);
});
