import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startProvider } from '../src/testing/provider.ts';
import { refundingModel } from '../src/testing/refunding-model.ts';
import { toolsIn } from '../src/core/domain/tool-texts.ts';
import { promptOf } from '../src/core/run/settings.ts';
import { threadEngine } from '../src/library/engine.ts';
import { scenarios, scratchFile } from './inputs.ts';
import { figure, median, ms } from './measure.ts';

const [CONVERSATIONS, CONCURRENCY, REPEATS] = [100, 8, 5];
const scenario = scenarios.find(({ id }) => id === 'A-01')!;

const REHEARSED = `
  const { runTask } = await import('./dist/index.js');
  const runs = await runTask({ name: 'bench', dataset: [scenario] }, { agent, trials: ${CONVERSATIONS}, concurrency: ${CONCURRENCY} });
  if (runs.some(({ verdict }) => verdict !== 'pass')) throw new Error('A run did not pass.');`;

/** The same messages, prompt and tools, with a fixed result for every call and nothing scored. */
const ALONE = `
  let left = ${CONVERSATIONS};
  const call = async () => ({ id: 'o_99812', total_amount: 199, status: 'paid' });
  await Promise.all(Array.from({ length: ${CONCURRENCY} }, async () => {
    while (left-- > 0) {
      const memory = [];
      for (const message of scenario.script.slice(0, 3)) await agent({ message, memory, prompt, tools, call });
    }
  }));`;

/** The CPU time of a whole process, all its threads included, with the AI SDK example and a model that answers at once. */
export async function ownAgent(): Promise<void> {
  const engine = threadEngine();
  const domain = await engine.describe('shop').finally(() => engine.dispose());
  const given = { scenario, prompt: promptOf({ lang: 'en' }, domain, scenario), tools: toolsIn(domain, 'en') };
  const file = scratchFile('own-agent.json', JSON.stringify(given));
  const provider = await startProvider({ respond: refundingModel });
  const cpuOf = async (work: string): Promise<number> => {
    const program = `
      const { agent } = await import('./examples/ai-sdk.js');
      const { scenario, prompt, tools } = JSON.parse(process.getBuiltinModule('node:fs').readFileSync(process.argv[1]));
      ${work}
      const { user, system } = process.cpuUsage();
      console.log((user + system) / 1000);`;
    const env = { ...process.env, OPENAI_BASE_URL: provider.baseUrl, OPENAI_API_KEY: 'none' };
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program, file], {
      env,
    });
    if (provider.requests.splice(0).length !== CONVERSATIONS * 5) throw new Error('The two did not do the same work.');
    return Number(stdout);
  };
  const [alone, rehearsed]: [number[], number[]] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    alone.push(await cpuOf(ALONE));
    rehearsed.push(await cpuOf(REHEARSED));
  }
  await provider.close();
  const basis = `${ms(median(rehearsed))} against ${ms(median(alone))}`;
  figure(
    `${CONVERSATIONS} conversations of the AI SDK example`,
    median(rehearsed) / median(alone),
    '× its own CPU time',
    { atMost: 2 },
    basis,
  );
}
