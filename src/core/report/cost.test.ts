import { expect, test } from 'vitest';
import { reportAsCsv } from '../../formats/csv.ts';
import { reportAsMarkdown } from '../../formats/report-tables.ts';
import { engine } from '../../testing/engine.ts';
import { customer, reply, runOf, STOP } from '../../testing/runs.ts';
import { priced } from './cost.ts';
import { buildReport } from './report.ts';
import { reportRow } from './row.ts';

test('reports give model time, and cost once there are prices', async () => {
  const answer = {
    ...reply('Hello.'),
    by: { kind: 'model', name: 'm' },
    ms: 1500,
    usage: { input: 1000, output: 100 },
  };
  const run = runOf([{ ...customer('Hi.'), ms: 9000 }, answer, STOP]);
  const row = reportRow(run, (await engine.score(run)).result);
  expect(buildReport([row, row])).toMatchObject({ modelMs: 3000, cost: undefined });
  expect(await reportAsMarkdown([row], 'en')).not.toContain('Cost');

  const rows = priced([row, row], { input: 1000, output: 2000 });
  expect(buildReport(rows).cost).toBe(2.4);
  expect(await reportAsMarkdown(rows, 'en')).toMatch(/Model time.*Cost[^]*3\.0 \S*1\.5 a run.*2\.40 \S*1\.20 a run/);
  expect(reportAsCsv(rows, 'en')).toMatch(/output_tokens,model_ms,cost,[^]*,100,1500,1\.2,/);
});
