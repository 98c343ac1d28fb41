// A scorer that nothing else knows of, as one more line in `built-in.ts` would add it.
import { expect, test, vi } from 'vitest';
import { reportAsCsv } from '../../formats/csv.ts';
import { runAsMarkdown } from '../../formats/markdown.ts';
import { reportAsMarkdown } from '../../formats/report-tables.ts';
import { findingText } from '../../messages/findings.ts';
import { engine } from '../../testing/engine.ts';
import { customer, reply, runOf, STOP } from '../../testing/runs.ts';
import { buildReport } from '../report/report.ts';
import { reportRow } from '../report/row.ts';

vi.mock('./built-in.ts', async (original) => ({
  ...(await original()),
  calm: {
    name: 'calm',
    decides: 'verdict',
    score({ replies }) {
      const actual = { en: 'The agent shouted.', zh: '智能体在喊叫。' };
      const findings = replies
        .filter(({ text }) => text.includes('!!'))
        .map(({ event }) => ({ kind: 'custom', status: 'broken', field: 'calm', event, actual }));
      return { value: findings.length > 0 ? 'I' : 'C', findings };
    },
  },
}));

test('a new scorer decides, explains itself and is reported beside rows that are older than it', async () => {
  const { run, result } = await engine.score(runOf([customer('Hi'), reply('NO!!'), STOP]));
  expect(result.verdict).toBe('fail');
  expect(findingText(result.causes[0], 'zh')).toBe('智能体在喊叫。');
  expect(runAsMarkdown(await engine.replay(run), result, 'en')).toContain('| calm | I | The agent shouted. |');

  const row = reportRow(run, result);
  const { calm, ...values } = row.values;
  const rows = [{ ...row, values }, row];
  expect(buildReport(rows).scorers.calm).toMatchObject({ I: 1, skipped: 1 });
  expect(await reportAsMarkdown(rows, 'en')).toContain('| calm | 0.0% |');
  const [heading, ...lines] = reportAsCsv(rows, 'en')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(lines.map((cells) => cells[heading.indexOf('calm')])).toEqual(['skipped', 'I']);
});
