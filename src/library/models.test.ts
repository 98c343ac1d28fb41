import { expect, onTestFinished, test } from 'vitest';
import { runTask } from '../../dist/index.js';
import { answerOf } from '../core/report/answer.ts';
import { reportRow } from '../core/report/row.ts';
import { reportAsCsv } from '../formats/csv.ts';
import { answerText } from '../formats/report-answer.ts';
import { APIS } from '../players/model/presets.ts';
import { fromJsonl, readFixture } from '../testing/cli.ts';
import { startProvider } from '../testing/provider.ts';

const task = {
  name: 'parcels',
  domain: JSON.parse(readFixture('parcels/domain.json')),
  dataset: fromJsonl(readFixture('parcels/scenarios.jsonl')),
  config: { reasoningEffort: 'low', trials: 3, concurrency: 1 },
};
const LOOKUP = { calls: [{ name: 'get_order', args: { order_id: 'o_99812' } }] };

test.each(APIS)(
  'on %s, a model plays a domain of one’s own, and the report says what was changed and cut',
  async (api) => {
    const provider = await startProvider({ refuses: ['temperature'] });
    onTestFinished(provider.close);
    const onlyThought = { deltas: [{ reasoning: 'It is on its way.' }], text: 'I cannot say.' };
    provider.queue(LOOKUP, 'It is on its way.', LOOKUP, onlyThought, { text: 'It is', finish: 'length' });
    const runs = await runTask(task, { model: 'm', baseUrl: provider.baseUrl, api });
    expect(runs.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'error']);
    expect(provider.requests.at(-1)).toMatchObject({
      url: api === 'chat' ? '/v1/chat/completions' : '/v1/responses',
      body: { reasoning_effort: 'low', tools: [{ function: { name: 'get_order' } }] },
    });

    const rows = runs.map((result) => reportRow(result.run, result));
    expect(rows[2].usage).toEqual({ input: 100, output: 10 });
    expect(answerText(answerOf(rows), 'en')).toContain(
      'In 2 runs, m was asked without temperature, which its provider refused. In 1 run, a prompt or a reply was cut off.',
    );
    expect(reportAsCsv(rows, 'en')).toMatch(/,adjusted,cut_off,.*,m: temperature=null,,.*,,true,/s);
  },
);

test.each([
  [{ api: 'completions' }, 'responses, chat'],
  [{ idleTimeout: 0 }, 'idleTimeout'],
])('%o is refused', async (options, words) => {
  await expect(runTask(task, { model: 'm', ...options })).rejects.toThrow(words);
});
