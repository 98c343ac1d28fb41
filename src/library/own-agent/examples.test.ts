// The agents in `examples`, with their real SDKs, against a stand-in model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, expect, test, vi } from 'vitest';
import { builtInScenarios, matchers, runTask } from '../../../dist/index.js';
import { inProject, rehearsal } from '../../testing/cli.ts';
import { startProvider } from '../../testing/provider.ts';
import { refundingModel } from '../../testing/refunding-model.ts';

expect.extend(matchers);
const provider = await startProvider({ respond: refundingModel, delayMs: 150 });
afterAll(() => provider.close());
const env = { OPENAI_BASE_URL: provider.baseUrl, OPENAI_API_KEY: 'test', LANGSMITH_TRACING: 'false', no_proxy: '*' };
for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
const dataset = (await builtInScenarios()).filter(({ id }) => id === 'A-01');

test.each(['ai-sdk', 'openai-agents', 'langgraph'])(
  '%s passes 8 trials side by side, with little glue',
  async (name) => {
    const file = inProject(`examples/${name}.js`);
    const { agent } = await import(file);
    provider.load.peak = 0;
    const runs = await runTask({ name, dataset }, { agent, trials: 8 });
    expect(runs).toPass();
    expect(runs).toHaveLength(8);
    expect(provider.load.peak).toBeGreaterThan(4);
    const glue = readFileSync(file, 'utf8').split(/\/\/ The glue.*\n/)[1];
    expect(glue.trim().split('\n').length).toBeLessThanOrEqual(6);
  },
);

test('the Python agent passes 8 trials side by side', async () => {
  const python = spawn('python3', [inProject('examples/http_agent.py'), '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    await once(python, 'spawn');
    const [url] = await once(createInterface(python.stdout), 'line');
    const { code, lines } = await rehearsal(['run', '--agent-url', url, '--id', 'A-01', '--trials', '8', '--json']);
    expect([code, lines.map(({ verdict }) => verdict)]).toEqual([0, Array(8).fill('pass')]);
  } finally {
    python.kill();
  }
});
