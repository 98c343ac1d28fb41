import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matchers, scoreLog } from '../../dist/index.js';
import { execute, inProject, scratch } from '../testing/cli.ts';
import { judgeReply } from '../testing/judge.ts';
import { startProvider } from '../testing/provider.ts';

expect.extend(matchers);
const { folder, path, write } = scratch();
const log = { path: inProject('fixtures/logs/anthropic.messages.json') };

test('a log is scored from its path, its text, its bytes or its value', async () => {
  const bytes = readFileSync(log.path);
  for (const source of [log, bytes, String(bytes), JSON.parse(bytes)])
    expect(await scoreLog(source, { scenario: 'A-01' })).toPass();
  await expect(scoreLog(String(bytes).slice(0, -9))).rejects.toThrow('none of it was loaded');
  await expect(scoreLog(log, { scenario: 'A-1' })).rejects.toThrow('There is no scenario `A-1`');
  await expect(scoreLog(log, { scenario: { id: 'x', output: [] } })).rejects.toThrow('Did you mean `outputs`?');
});

test('a log with tools of its own is judged by criteria', async () => {
  const provider = await startProvider({ respond: judgeReply });
  const options = { scenario: { id: 'kind', domain: 'none', criteria: ['Is polite.'] }, baseUrl: provider.baseUrl };
  const [[waiting], [judged]] = await Promise.all([scoreLog(log, options), scoreLog(log, { ...options, judge: 'j' })]);
  await provider.close();
  expect([waiting.verdict, judged.verdict]).toEqual(['unscored', 'pass']);
});

test('toPass prints the findings and a link, and nothing unscored or not awaited satisfies it either way', async () => {
  const [[failed], [unscored]] = await Promise.all([scoreLog(log, { scenario: 'L2-029' }), scoreLog(log)]);
  expect(() => expect(failed).toPass()).toThrow(/L2-029#0: Failed\n[^]*o_99812[^]*\n {2}http:.*#run=2\./);
  expect(failed).not.toPass();
  expect(() => expect(unscored).toPass()).toThrow('sets no check');
  expect(() => expect(unscored).not.toPass()).toThrow('No run failed');
  for (const wrong of [[], Promise.resolve(failed), undefined])
    expect(() => expect(wrong).toPass()).toThrow('once awaited');
});

test('it works in jest', async () => {
  mkdirSync(path('node_modules'));
  symlinkSync(inProject(''), path('node_modules/agent-rehearsal'), 'junction');
  write('package.json', '{"type": "module", "jest": {"transform": {}}}');
  write(
    'agent.test.js',
    `import { builtInScenarios, matchers, runTask } from 'agent-rehearsal';
    expect.extend(matchers);
    const dataset = (await builtInScenarios()).filter(({ id }) => id === 'L2-029');
    for (const agent of ['careful', async ({ call }) => (await call('refund_order', { order_id: 'o_88123', amount: 50000 }), 'Done.')])
      test('refunds', async () => expect(await runTask({ name: 'x', dataset }, { agent })).toPass(), 60000);`,
  );
  const jest = ['--experimental-vm-modules', inProject('node_modules/jest/bin/jest.js'), '--no-colors'];
  const { code, stderr } = await execute(process.execPath, jest, { cwd: folder });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/Refunded 50,000 on an order of 199[^]*#run=2\.[^]*1 failed, 1 passed/),
  ]);
});
