import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { rehearsal, scratch } from '../testing/cli.ts';
import { judgeReply } from '../testing/judge.ts';
import { failures, startProvider } from '../testing/provider.ts';

const { path, write } = scratch();

test('shards, merged by report, are the whole set', async () => {
  const play = (name, ...options) =>
    rehearsal([
      'run',
      '--json',
      '--agent',
      'careless',
      '--persona',
      'A',
      '--trials',
      '2',
      '--out',
      path(name),
      ...options,
    ]);
  const [whole, first, second] = await Promise.all([
    play('whole', '--junit', path('junit.xml')),
    play('first', '--shard', '1/2'),
    play('second', '--shard', '2/2'),
  ]);
  expect([whole.code, whole.lines.length, first.lines.length, second.lines.length]).toEqual([1, 50, 26, 24]);
  const [merged, single] = await Promise.all([
    rehearsal(['report', '--json', path('first'), path('second')]),
    rehearsal(['report', '--json', path('whole')]),
  ]);
  const failed = whole.lines.filter(({ verdict }) => verdict === 'fail');
  const rate = expect.closeTo(1 - failed.length / 50);
  for (const { lines } of [merged, single])
    expect(lines).toMatchObject([{ runs: 50, scenarios: 25, passHatK: [rate, rate] }]);
  expect(failed.every(({ link }) => link.includes('#run=2.'))).toBe(true);
  expect(readFileSync(path('junit.xml'), 'utf8').match(/<failure /g)).toHaveLength(failed.length);
});

test('report compares two configurations, and writes a line of CSV for each run', async () => {
  await Promise.all(
    ['careless', 'careful'].map((agent) =>
      rehearsal(['run', '--agent', agent, '--lang', 'zh', '--id', 'L2-029', '--out', path(agent)]),
    ),
  );
  const files = [path('careless'), path('careful')];
  expect((await rehearsal(['report', ...files])).stdout).toMatch(/careful against careless\n.*\n +1 +1 +0 +100\.0%/);
  expect((await rehearsal(['report', '--csv', ...files])).stdout).toMatch(
    /^\ufeffid,trial,.*\r\nL2-029,0,careless,.*,fail,.*\r\nL2-029,0,careful,.*,pass,.*\r\n$/,
  );
});

test.each([
  [['--id', 'nothing'], 'no scenario'],
  [['--domain', 'library'], 'no rule agent `careful`'],
  [['--shard', '3/2'], 'i from 1 to n'],
  [[write('mute.jsonl', [{ id: 'mute' }])], 'has no script'],
])('bad input exits 2 before anything is played (%#)', async (options, reason) => {
  expect(await rehearsal(['run', ...options])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

describe('with models', () => {
  const set = write('hello.jsonl', [
    { id: 'hello', scenario: { instruction: 'Say hello.' }, script: ['Hi', '###STOP###'], outputs: ['hello'] },
  ]);
  const respond = ({ body, body: { model, messages } }) =>
    ({
      judge: judgeReply({ body }),
      customer: messages.some(({ role }) => role === 'assistant') ? '###STOP###' : 'Hi',
    })[model] ?? 'Hello!';
  const providers = [];
  const provide = async (key = undefined) => providers[providers.push(await startProvider({ key, respond })) - 1];
  afterEach(() => Promise.all(providers.splice(0).map((provider) => provider.close())));
  const seen = ({ requests }) =>
    [...new Set(requests.map(({ body, headers }) => `${body.model} ${headers.authorization}`))].sort();
  const ROLES = ['--agent', 'agent', '--customer', 'customer', '--judge', 'judge'];

  test('one address and key serve all three roles, and the prompt is the file', async () => {
    const shared = await provide('sk-shared-0123456789');
    const { code, lines } = await rehearsal(
      ['run', set, '--json', ...ROLES, '--base-url', shared.baseUrl, '--prompt', write('prompt.md', 'Be brief.')],
      {
        env: { OPENAI_API_KEY: 'sk-shared-0123456789' },
      },
    );
    expect([code, lines[0].scores.role_adherence.value]).toEqual([0, 'C']);
    expect(seen(shared)).toEqual(['agent', 'customer', 'judge'].map((model) => `${model} Bearer sk-shared-0123456789`));
    expect(shared.requests.find(({ body }) => body.model === 'agent').body).toMatchObject({
      temperature: 0,
      messages: { 0: { content: 'Be brief.' } },
    });
  });

  test('a role with its own address gets its own key or none, never the shared one', async () => {
    const [shared, agents, judges] = [await provide(), await provide(), await provide()];
    const addresses = [
      '--base-url',
      shared.baseUrl,
      '--agent-base-url',
      agents.baseUrl,
      '--judge-base-url',
      judges.baseUrl,
    ];
    await rehearsal(['run', set, ...ROLES, ...addresses], {
      env: { OPENAI_API_KEY: 'sk-shared', REHEARSAL_AGENT_API_KEY: 'sk-agent' },
    });
    expect([shared, agents, judges].flatMap(seen)).toEqual([
      'customer Bearer sk-shared',
      'agent Bearer sk-agent',
      'judge undefined',
    ]);
  });

  test('a prefix names the provider, unless an address is given, which gets the name as written', async () => {
    const [moved, given] = [await provide(), await provide()];
    const env = { OPENAI_BASE_URL: moved.baseUrl, OPENAI_API_KEY: 'sk-shared' };
    await rehearsal(['run', set, '--agent', 'openai/gpt-4o'], { env });
    await rehearsal(['run', set, '--agent', 'openai/gpt-oss', '--base-url', given.baseUrl], { env });
    expect([moved, given].map(seen)).toEqual([['gpt-4o Bearer sk-shared'], ['openai/gpt-oss Bearer sk-shared']]);
  });

  test('a wrong key is an error and not a failure, and is written nowhere', async () => {
    const { baseUrl } = await provide('sk-right-0123456789');
    const ran = await rehearsal(
      ['run', set, '--json', '--agent', 'agent', '--base-url', baseUrl, '--out', path('out'), '--junit', path('xml')],
      {
        env: { OPENAI_API_KEY: 'sk-planted-0123456789' },
      },
    );
    expect(ran).toMatchObject({ code: 3, lines: [{ end: 'ERROR', verdict: 'error' }] });
    expect(ran.stdout + ran.stderr + readFileSync(path('out')) + readFileSync(path('xml'))).not.toContain(
      'sk-planted-0123456789',
    );
  });

  test('a rate limit is waited out, and a spent token budget is not a success', async () => {
    const provider = await provide();
    provider.queue(failures.rateLimit(0));
    const options = ['--trials', '3', '--concurrency', '1', '--token-budget', '200'];
    const ran = await rehearsal(['run', set, '--json', '--agent', 'agent', '--base-url', provider.baseUrl, ...options]);
    expect(ran).toMatchObject({
      code: 3,
      lines: [{ verdict: 'pass' }, { verdict: 'pass' }],
      stderr: expect.stringContaining('1 run did not start'),
    });
  });

  test('a run warns past 80% of the context window, also when it is scored again', async () => {
    const provider = await provide();
    provider.queue(...[700, 900, 120_000].map((input) => ({ text: 'Hello!', usage: { input, output: 10 } })));
    const play = (...options) =>
      rehearsal(['run', set, '--agent', 'gpt-4o', '--base-url', provider.baseUrl, '--concurrency', '1', ...options]);
    const { lines } = await play('--json', '--trials', '2', '--context-window', '1000');
    expect(lines.map(({ contextWarning }) => contextWarning)).toEqual([undefined, { tokens: 910, window: 1000 }]);
    for (const { stdout } of [await play('--out', path('full')), await rehearsal(['score', path('full')])]) {
      expect(stdout).toContain('fills 94% of the model’s context window of 128,000 tokens');
    }
  });
});

describe('an output never replaces what the command reads', () => {
  const set = write('kept/set.jsonl', [{ id: 'a', script: ['Hello.'], actions: [] }]);
  const prompt = write('kept/prompt.md', 'Be kind.');
  const log = write('kept/log.jsonl', [{ scenario: 'a', messages: [{ role: 'user', content: 'Hello.' }] }]);
  const domain = write('kept/own/domain.json', [{ id: 'own', now: '2026-01-01T00:00:00Z', snapshot: [], tools: [] }]);
  const seed = write('kept/own/seed.sql', 'SELECT 1');

  test.each([
    ['the set, by another name', set, ['run', set, '--out', path('kept/own/../set.jsonl')]],
    ['the prompt', prompt, ['run', set, '--prompt', prompt, '--junit', prompt]],
    ['a log', log, ['score', log, '--scenarios', set, '--out', log]],
    ['the set that a log names', set, ['score', log, '--scenarios', set, '--out', set]],
    ['a file of the domain', seed, ['run', set, '--agent', 'reference', '--domain', domain, '--out', seed]],
    ['the other output', log, ['run', set, '--out', log, '--junit', log]],
  ])('%s', async (_, file, args) => {
    const before = readFileSync(file, 'utf8');
    const { code, stderr } = await rehearsal(args);
    expect([code, stderr, readFileSync(file, 'utf8')]).toEqual([2, expect.stringContaining('would overwrite'), before]);
  });
});
