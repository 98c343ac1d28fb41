import { describe, expect, test } from 'vitest';
import { failures, type Reply } from '../../testing/provider.ts';
import { APIS } from './presets.ts';
import { chunk, problemOf, setUp } from './testing/setup.ts';

const { error } = failures;

const FAILURES: [code: string, requests: number, detail: string | undefined, reply: Reply][] = [
  ['wrong_key', 1, 'API key not valid.', failures.inArray(400, 'API key not valid.')],
  ['no_credit', 1, 'Insufficient Balance', failures.noCredit()],
  ['no_credit', 1, 'You exceeded your current quota.', failures.insufficientQuota()],
  ['no_credit', 1, 'Your credit balance is too low', error(400, 'Your credit balance is too low')],
  ['no_credit', 1, 'Top up', failures.under200(402, 'Top up')],
  ['unknown_model', 1, 'The model `x` does not exist.', failures.unknownModel('x')],
  ['unknown_model', 1, 'model "x" not found', { status: 404, body: { error: 'model "x" not found' } }],
  ['unknown_model', 1, 'x is not a valid model ID', error(400, 'x is not a valid model ID')],
  ['no_tool_support', 1, expect.stringContaining('gemma'), failures.noToolSupport()],
  ['no_tool_support', 1, expect.any(String), error(404, 'No endpoints found that support tool use.')],
  ['no_tool_support', 1, expect.any(String), error(500, 'tools param requires --jinja flag')],
  ['context_full', 1, expect.stringContaining('8192'), failures.contextFull()],
  [
    'context_full',
    1,
    'Provider error: prompt is too long',
    error(400, 'Provider error', { metadata: { raw: '{"error":{"message":"prompt is too long"}}' } }),
  ],
  ['unknown_model', 1, expect.any(String), error(400, 'The supported API model names are a or b, but you passed c.')],
  ['unknown_model', 1, 'No such deployment.', error(404, 'No such deployment.', { code: 'DeploymentNotFound' })],
  ['context_full', 1, expect.any(String), error(400, 'request (5000 tokens) exceeds the available context size')],
  ['cache_full', 3, expect.any(String), error(500, 'Context size has been exceeded.')],
  ['cache_full', 3, expect.any(String), failures.inStream(500, 'Context size has been exceeded.')],
  ['unparsed_reply', 1, expect.any(String), error(500, 'Failed to parse input at pos 0: <tool_call>')],
  ['request_too_large', 1, expect.any(String), error(413, 'Limit 6000 (TPM)', { code: 'rate_limit_exceeded' })],
  ['request_too_large', 1, expect.any(String), error(429, 'Request too large for x on tokens per min (TPM)')],
  ['reply_cut', 1, undefined, { text: 'Half', finish: 'length' }],
  ['reply_cut', 1, undefined, { deltas: [{ reasoning: 'First, ' }], finish: 'length' }],
  ['reply_endless', 1, undefined, { chunks: Array(501).fill(chunk({ content: 'a'.repeat(1000) })), end: 'stall' }],
  ['reply_endless', 1, undefined, { chunks: Array(501).fill(chunk({ reasoning: 'a'.repeat(1000) })), end: 'stall' }],
  ['reply_endless', 1, undefined, { calls: [{ name: 'f', args: 'a'.repeat(500_001) }], end: 'stall' }],
  ['provider_refused', 1, '<html>Welcome</html>', { status: 200, body: '<html>Welcome</html>' }],
  ['provider_refused', 1, 'Not in your region', error(403, 'Not in your region')],
  ['provider_refused', 1, 'content_filter', { finish: 'content_filter' }],
  ['provider_refused', 2, expect.stringContaining('Failed to call'), failures.toolUseFailed()],
  ['rate_limited', 3, 'Rate limit reached.', failures.rateLimit()],
  ['rate_limited', 3, 'Slow down', failures.inArray(429, 'Slow down')],
  ['rate_limited', 3, 'Slow down', failures.inStream(429, 'Slow down')],
  ['rate_limited', 1, 'Rate limit reached.', failures.rateLimit(86_400)],
  ['server_error', 3, 'The server had an error.', failures.serverError(503)],
  ['server_error', 3, 'HTTP 408', { status: 408, body: '' }],
  ['server_error', 3, 'Upstream died', failures.under200(502, 'Upstream died')],
  ['server_error', 3, 'Overloaded', { chunks: [chunk({ content: 'Hal' }), [{ error: { message: 'Overloaded' } }]] }],
  ['server_error', 3, 'error', { text: 'Half', finish: 'error' }],
  ['stream_cut', 3, undefined, { text: 'Half', end: 'cut' }],
  ['stream_cut', 3, undefined, { text: 'Half', end: 'reset' }],
  ['stream_cut', 3, undefined, { chunks: [chunk({ content: 'No finish reason' })] }],
  ['stream_cut', 3, undefined, { chunks: ['data: {"choi\n\n'] }],
  ['stream_cut', 3, expect.any(String), { chunks: [], end: 'reset' }],
];

describe.each(APIS)('%s', (api) => {
  test.each(FAILURES)('%s after %i requests (case %#)', async (code, requests, detail, reply) => {
    const { provider, connection, ask } = await setUp({ respond: () => reply }, { api });
    expect(await problemOf(ask())).toEqual({ code, name: connection.model, detail });
    expect(provider.requests).toHaveLength(requests);
  });
});

test.each([
  ['chat', 'wrong_api', error(404, 'This model is only supported in v1/responses and not in v1/chat/completions.')],
  ['responses', 'wrong_api', { status: 404, body: '404 page not found' }],
  ['chat', 'provider_refused', { status: 404, body: '404 page not found' }],
])('on %s, a call that the address lacks is %s', async (api, code, reply) => {
  const { ask } = await setUp({ respond: () => reply }, { api });
  expect((await problemOf(ask())).code).toBe(code);
});

test('a request that waits behind another is not silent, but one that waits behind nothing is', async () => {
  const { provider, ask, retries } = await setUp({}, { idleMs: 1000 });
  provider.queue({ text: 'a'.repeat(600), gapMs: 40 });
  const first = ask();
  await provider.received(1);
  provider.options.respond = () => first.then(() => 'Served');
  expect((await ask()).text).toBe('Served');
  expect(retries()).toEqual([]);
  provider.options.respond = failures.silence;
  expect((await problemOf(ask({}, { idleMs: 100 }))).code).toBe('stream_stalled');
});

test.each<[string, Reply]>([
  ['before the headers', failures.silence()],
  ['in mid-reply', { text: 'Half', end: 'stall' }],
])('a stall %s is retried once, and its socket is closed', async (_when, reply) => {
  const { provider, ask, retries } = await setUp({ respond: () => reply }, { idleMs: 200 });
  expect((await problemOf(ask())).code).toBe('stream_stalled');
  expect(retries()).toHaveLength(1);
  await expect.poll(() => provider.load.now).toBe(0);
});

test('insufficient_quota is waited out where the preset says that it passes', async () => {
  const { provider, ask } = await setUp({}, { preset: 'qwen' });
  provider.queue(failures.insufficientQuota(), 'Back');
  expect((await ask()).text).toBe('Back');
});

test('a server that is not there is not retried', async () => {
  const { provider, ask, retries } = await setUp();
  await provider.close();
  expect(await problemOf(ask())).toMatchObject({
    code: 'unreachable',
    detail: expect.stringContaining('ECONNREFUSED'),
  });
  expect(retries()).toEqual([]);
});
