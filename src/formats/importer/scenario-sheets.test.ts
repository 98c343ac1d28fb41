import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { locatedProblemText } from '../../messages/problems.ts';
import { importText } from '../../testing/runs.ts';
import { reportAsCsv } from '../csv.ts';
import { chunksOf } from '../pieces.ts';
import { asTyped, readCall, readTyped } from '../typed-values.ts';

const ROWS = [
  ['ID', 'Title', 'known_info', 'Script', 'Reference', 'Outputs', 'Expected Changes', 'Max Turns', '# owner'],
  [],
  [
    '007',
    '退款; "now", please',
    'You are u_002.',
    'Refund o_88123.\n\nYes. ###STOP###',
    'get_order(order_id=o_88123)\nrefund_order(order_id=o_88123, amount=199)',
    '199\nrefunded | sent back\n{"regex": "\\\\d+ days"}',
    'orders.o_88123.status = refunded',
    '6',
    'sales',
  ],
  ['', '', ''],
  ['idle', '', '', '', 'None'],
];
const SCENARIOS = [
  {
    id: '007',
    title: '退款; "now", please',
    scenario: { knownInfo: 'You are u_002.' },
    script: ['Refund o_88123.', 'Yes. ###STOP###'],
    actions: [
      { tool: 'get_order', args: { order_id: 'o_88123' } },
      { tool: 'refund_order', args: { order_id: 'o_88123', amount: 199 } },
    ],
    outputs: ['199', ['refunded', 'sent back'], { regex: '\\d+ days' }],
    expectedDbDelta: { changes: { 'orders.o_88123.status': 'refunded' } },
    maxTurns: 6,
  },
  { id: 'idle', actions: [] },
];
const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const sheet = (delimiter) => ROWS.map((cells) => `${cells.map(quoted).join(delimiter)}\n`).join('');
const utf16 = () => Buffer.from(`\ufeff${sheet('\t').replaceAll('\n', '\r\n')}`, 'utf16le');
const said = async (content, lang = 'en') =>
  (await importText(content)).problems.map((problem) => locatedProblemText(problem, lang));

test.each([
  ['commas', sheet(',')],
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${sheet(',').replaceAll('\n', '\r\n')}`)],
  ['semicolons under Excel’s hint', `sep=;\n${sheet(';')}`],
  ['a title', `Our tests, May\n\n${sheet(',')}`],
  ['a Markdown fence', `\`\`\`csv\n${sheet(',')}\`\`\`\n`],
  ['rows of totals', `${sheet(',')}Total,2,,,,,,6\n,合计：,2\n`],
  ['two files joined', sheet(',') + ROWS[0].join(',')],
  ['UTF-16 with tabs, in chunks', { chunks: chunksOf(new Blob([utf16()])) }],
  ['big-endian UTF-16', utf16().swap16()],
])('a sheet with %s', async (_, content) => {
  const { scenarios, problems } = await importText(content);
  expect(problems).toEqual([]);
  expect(scenarios).toEqual(SCENARIOS);
});

test('a scenario may be called total', async () => {
  expect((await importText('id,script\ntotal,What is my total?')).scenarios).toMatchObject([{ id: 'total' }]);
});

test('the manual’s example is the file in examples, and loads', async () => {
  const example = readFileSync('examples/scenarios.csv', 'utf8');
  expect(readFileSync('docs/scenarios.md', 'utf8')).toContain(example);
  expect(await importText(example)).toMatchObject({ problems: [], scenarios: [{ id: 'refund' }, { id: 'where' }] });
});

test('a fault names the spreadsheet’s row and column, and the other rows load', async () => {
  const text = [
    'id,Reference,Expected changes,max turns',
    'a,"get_order(order_id=o_1)\nget_ordr(order_id=o_1)"',
    '',
    'b,get_order(o_1)',
    'c,,orders.o_1.status',
    'd,,,many',
    'good',
    'good',
    'e,,,,stray',
    ',none',
    'f,"open',
  ].join('\n');
  expect(await said(text)).toEqual(
    [
      /row 2, column Reference.*Did you mean `get_order`/,
      /row 4, column Reference.*cannot be read as calls/,
      /row 5, column Expected changes.*cannot be read as changes/,
      /row 6, column max turns.*number/,
      /row 8, column id.*used twice/,
      /row 9, column 5.*no heading/,
      /row 10.*`id` is missing/,
      /row 11.*not closed/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect((await said(text, 'zh'))[0]).toMatch(/第 2 行.*Reference 列/);
  expect((await importText(text)).scenarios).toEqual([{ id: 'good' }]);
});

test.each([
  ['id,ouputs\na,199', /row 1.*`ouputs` is not a column.*Did you mean `outputs`/],
  ['id,actions,Reference\na,none,none', /`Reference` is given twice/],
  ['id,scenario,persona\na,{},A', /`persona` is given twice/],
  ['title,script\na,b', /`id` is missing/],
  ['id,title\n', /no scenario/],
  [Buffer.from('id,title\na,caf\xe9', 'latin1'), /not UTF-8/],
  [`\ufeff${reportAsCsv([], 'en')}`, /This is a report’s CSV/],
])('%j is refused whole', async (content, sentence) => {
  expect(await said(content)).toEqual([expect.stringMatching(sentence)]);
  expect((await importText(content)).scenarios).toEqual([]);
});

test.each([
  ['f(to=12 Harbour Road, Xiamen, n=2)', { to: '12 Harbour Road, Xiamen', n: 2 }],
  ['f(a="1, b=2", c=["x", "y"], d=007, e=true)', { a: '1, b=2', c: ['x', 'y'], d: '007', e: true }],
  ['f（a＝“199”，b=12345678901234567890）', { a: '199', b: '12345678901234567890' }],
  ['f({"a": 1})', { a: 1 }],
])('the call %s', (line, args) => expect(readCall(line)).toEqual({ tool: 'f', args }));

test.each([['199'], [199], ['paid'], [null], ['null'], ['a\nb'], [''], [{ $gt: 1 }]])('%j survives a box', (value) =>
  expect(readTyped(asTyped(value))).toEqual(value),
);
