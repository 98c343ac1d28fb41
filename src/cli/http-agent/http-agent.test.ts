import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { inProject, rehearsal, scratch } from '../../testing/cli.ts';
import { startProvider } from '../../testing/provider.ts';

const { path, write } = scratch();
const order = { order_id: 'o_99812' };

/** Serves an agent: `answer` gives the reply's body, or writes the response itself. */
async function serve(answer) {
  const server = createServer(async (request, response) => {
    const reply = await answer(await json(request), response, request);
    if (reply !== undefined) response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/chat`;
}

const post = (url, body, headers = {}) => fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
const overHttp =
  ({ toolsUrl }) =>
  async (tool, args) =>
    (await post(`${toolsUrl}/${tool}`, args)).json();
const run = (url, ...more) => rehearsal(['run', '--agent-url', url, '--scenario', 'A-01', '--json', ...more]);
const reasonOf = ({ scores }) => scores.reward.findings[0].message;

async function right({ message }, call) {
  if (message.startsWith('Thank')) return { text: 'You are welcome.' };
  if (message.startsWith('Yes'))
    return { text: (await call('refund_order', { ...order, amount: 199 })).error ?? 'Refunded.' };
  return { text: `I can refund ${(await call('get_order', order)).total_amount} yuan. Shall I go ahead?` };
}

test('each run has addresses of its own, which end with it and are stored nowhere', async () => {
  const turns = [];
  const statuses = new Set();
  const url = await serve(async (turn) => {
    const earlier = turns.find(({ runId }) => runId !== turn.runId);
    if (earlier)
      for (const door of [`${earlier.toolsUrl}/get_order`, earlier.mcpUrl])
        statuses.add((await post(door, order)).status);
    turns.push(turn);
    return right(turn, overHttp(turn));
  });
  const { code, lines } = await run(url, '--trials', '2', '--concurrency', '1', '--out', path('runs.jsonl'));
  expect([code, lines.length, [...statuses]]).toEqual([0, 2, [404]]);
  expect(Object.keys(turns[0])).toEqual(['runId', 'message', 'messages', 'prompt', 'tools', 'toolsUrl', 'mcpUrl']);
  expect(turns[0].toolsUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/tools$/);
  expect(new Set(turns.map(({ toolsUrl }) => toolsUrl)).size).toBe(2);
  expect(readFileSync(path('runs.jsonl'), 'utf8')).not.toContain('127.0.0.1');
  expect((await rehearsal(['score', '--json', path('runs.jsonl')])).lines).toMatchObject(
    Array(2).fill({ verdict: 'pass', verified: true }),
  );
});

test('the official MCP client lists and calls the tools, in 8 runs side by side', async () => {
  const clients = new Map();
  const seen = [];
  const url = await serve(async (turn) => {
    if (!clients.has(turn.runId)) {
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(new StreamableHTTPClientTransport(new URL(turn.mcpUrl)));
      clients.set(turn.runId, client);
      seen.push([(await client.listTools()).tools.map(({ name }) => name), turn.tools.map(({ name }) => name)]);
    }
    return right(turn, async (name, args) => {
      const { content, isError } = await clients.get(turn.runId).callTool({ name, arguments: args });
      return isError ? { error: 'Refused.' } : JSON.parse(content[0].text);
    });
  });
  const { lines } = await run(url, '--trials', '8');
  expect(lines.map(({ verdict }) => verdict)).toEqual(Array(8).fill('pass'));
  expect(seen[0][0]).toEqual(seen[0][1]);
});

test('a foreign origin, a wrong address and an oversized body are refused, and nothing is run', async () => {
  const statuses = [];
  const url = await serve(async (turn) => {
    const refund = `${turn.toolsUrl}/refund_order`;
    const args = { ...order, amount: 1 };
    if (statuses.length === 0) {
      const refused = [
        await post(refund, args, { origin: 'https://example.org' }),
        await post(turn.mcpUrl, {}, { origin: 'null' }),
        await post(refund.replace(/[0-9a-f]{48}/, '0'.repeat(48)), args),
        await fetch(refund),
        await post(refund, { ...args, reason: 'x'.repeat(1e7) }),
      ];
      statuses.push(...refused.map(({ status }) => status));
    }
    return right(turn, overHttp(turn));
  });
  expect([(await run(url)).code, statuses]).toEqual([0, [403, 403, 404, 405, 413]]);
});

test.each([
  ['fails', (_, response) => void response.writeHead(500).end('KeyError: x'), /HTTP 500 KeyError: x/],
  ['hangs', () => undefined, /neither called nor replied for 2 s/],
  ['breaks off', (_, response) => void response.write('{"te', () => response.destroy()), /The agent failed/],
  ['has no text', () => ({ reply: 'Hello.' }), /neither text nor .*"reply"/],
  ['redirects', (_, response) => void response.writeHead(307, { location: '/other' }).end(), /HTTP 307/],
])('an agent that %s gives that run an error with the cause', async (_, misbehave, cause) => {
  let first;
  const url = await serve((turn, response) =>
    (first ??= turn.runId) === turn.runId ? misbehave(turn, response) : right(turn, overHttp(turn)),
  );
  const { code, lines } = await run(url, '--trials', '3', '--agent-timeout', '2');
  expect([code, lines.map(({ verdict }) => verdict).sort()]).toEqual([3, ['error', 'pass', 'pass']]);
  expect(reasonOf(lines.find(({ verdict }) => verdict === 'error'))).toMatch(cause);
});

test('its key is sent, and is kept out of an error that repeats it', async () => {
  const url = await serve(
    (_, response, { headers }) => void response.writeHead(403).end(`Not ${headers.authorization}`),
  );
  const { lines } = await rehearsal(['run', '--agent-url', url, '--id', 'A-01', '--json'], {
    env: { REHEARSAL_AGENT_API_KEY: 'secret-1' },
  });
  expect(reasonOf(lines[0])).toContain('HTTP 403 Not Bearer …');
});

test('under `none` it reports its own calls', async () => {
  const scenario = {
    id: 'own',
    domain: 'none',
    script: ['Hi', '###STOP###'],
    expectedTrajectory: { forbidden: [{ tool: 'wipe' }] },
  };
  const url = await serve(() => ({ text: 'Done.', calls: [{ tool: 'wipe', args: {}, result: { ok: true } }] }));
  const { code, stdout } = await rehearsal(['run', write('own.jsonl', [scenario]), '--agent-url', url]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/wipe.*forbidden[^]*#run=/)]);
});

test('options that look alike name each other when misused', async () => {
  const provider = await startProvider();
  onTestFinished(() => provider.close());
  const own = await serve(() => ({ text: 'Hello.' }));
  const log = inProject('fixtures/logs/anthropic.messages.json');
  const cases = [
    [['score', log, '--scenario', 'set.jsonl'], '--scenarios FILE'],
    [['score', log, '--scenarios', 'A-01'], '--scenario ID'],
    [['run', '--scenarios', 'A-01'], '--scenario ID'],
    [['run', '--agent-base-url', own], '--agent-url URL'],
    [['run', '--id', 'A-01', '--agent', 'mine', '--agent-base-url', own], '--agent-url URL'],
    [['run', '--agent', 'gpt-4o', '--agent-url', provider.baseUrl], '--agent-base-url URL'],
    [['run', '--id', 'A-01', '--agent-url', provider.baseUrl], '--agent-base-url URL'],
  ];
  for (const [args, hint] of cases) {
    const { code, stderr } = await rehearsal(args);
    expect([code >= 2, stderr], args.join(' ')).toEqual([true, expect.stringContaining(hint)]);
  }
});

test('a resumed run starts again from its first message, under another runId', async () => {
  const turns = [];
  const url = await serve(async (turn, response) =>
    turns.push(turn) === 2 ? void response.writeHead(500).end() : right(turn, overHttp(turn)),
  );
  const play = () => run(url, '--out', path('resumed.jsonl'), '--resume');
  expect([(await play()).code, (await play()).code]).toEqual([3, 0]);
  expect(turns[2].message).toBe(turns[0].message);
  expect(turns[2].runId).not.toBe(turns[0].runId);
  expect((await rehearsal(['score', '--json', path('resumed.jsonl')])).lines).toMatchObject([{ verdict: 'pass' }]);
});
