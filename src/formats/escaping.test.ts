import { expect, test } from 'vitest';
import { reportRow } from '../core/report/row.ts';
import { engine } from '../testing/engine.ts';
import { call, customer, reply, runOf, STOP } from '../testing/runs.ts';
import { reportAsCsv } from './csv.ts';
import { asJunit } from './junit.ts';
import { runAsMarkdown } from './markdown.ts';
import { reportAsMarkdown } from './report-tables.ts';

const HOSTILE = '<img src=x> ![a](https://example.org/a.png) | # b';
const run = runOf(
  [{ ...customer(HOSTILE), note: `Pinned ${HOSTILE}` }, reply('', call('t', '```\n<b>')), reply('OK'), STOP],
  {
    title: HOSTILE,
    tags: [HOSTILE],
    outputs: [HOSTILE],
  },
);
const { result } = await engine.score(run);
const row = reportRow(run, result);

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  [' -1', "' -1"],
  ['@a', "'@a"],
  ['\tx', '"\'\tx"'],
  ['a,"b"\nc', '"a,""b""\nc"'],
])('CSV writes %j as %j', (id, cell) => {
  expect(
    reportAsCsv([{ ...row, id }], 'en')
      .split('\r\n')[1]
      .slice(0, cell.length + 3),
  ).toBe(`${cell},0,`);
});

test('JUnit escapes markup, and what XML cannot hold, and keeps errors apart from failures', () => {
  const cases = ['fail', 'error', 'unscored', 'pass'].map((verdict) => ({
    ...row,
    verdict,
    title: '😀',
    details: ['<a>&"\0\ud800'],
    ms: 1500,
  }));
  const xml = asJunit(cases);
  expect(xml).toContain('<testsuites name="rehearsal" tests="4" failures="1" errors="1" skipped="1" time="6.000">');
  expect(xml).toContain('name="test 😀 (trial 0)" time="1.500"><failure message="&#60;a&#62;&#38;&#34;\\u0000">');
});

test("Markdown keeps a stranger's text as text", async () => {
  const markdown = runAsMarkdown(await engine.replay(run), result, 'en');
  expect(markdown).toContain('**Note** Pinned \\<img');
  expect(markdown).toContain('````\nt(```\n<b>)');
  for (const text of [markdown, await reportAsMarkdown([row], 'zh')]) {
    expect(text).toContain('\\<img src=x\\> !\\[a\\](https://example.org/a.png) \\| \\# b');
    expect(text).not.toMatch(/[^\\]<img|!\[/);
  }
});
