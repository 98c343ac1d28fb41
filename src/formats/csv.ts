import { own, roundNumber } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import { disagreesWithRecord } from '../core/report/recorded.ts';
import { scorersOf } from '../core/report/report.ts';
import type { ReportRow } from '../core/report/row.ts';
import { scorerNames, valueNamed } from '../core/scorers/score.ts';
import { findingText } from '../messages/findings.ts';

/** Without it, Excel reads a file in the system's own encoding. */
export const BYTE_ORDER_MARK = '\ufeff';

type Column = [name: string, read: (row: ReportRow) => string | number | undefined];

const UNJUDGED_COLUMNS: Column[] = [
  ['unjudged', (row) => row.unjudged],
  ['verdict_without_judge', (row) => row.verdictWithoutJudge],
];

const SPENDING_COLUMNS: Column[] = [
  ['model_ms', (row) => row.modelMs],
  ['cost', ({ cost }) => cost && roundNumber(cost)],
];

const TAMPERING_COLUMNS: Column[] = [
  [
    'adjusted',
    (row) =>
      row.adjusted?.map(({ model, parameter, value }) => `${model}: ${parameter}=${JSON.stringify(value)}`).join('; '),
  ],
  ['cut_off', (row) => row.cutOff && 'true'],
];

const DISAGREES_COLUMN: Column = ['disagrees', (row) => String(disagreesWithRecord(row))];

function recordedColumn(name: string): Column {
  const valueOf = (held: boolean | undefined): string | undefined => (held === undefined ? held : held ? 'C' : 'I');
  return [`recorded_${name}`, ({ recordedParts = {} }) => valueOf(own(recordedParts, name))];
}

function cell(value: string | number | undefined): string {
  // A spreadsheet would run text that starts like a formula.
  const text =
    typeof value === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : String(value ?? '');
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The headings, and one line for each run. */
export function* csvLines(rows: readonly ReportRow[], lang: Lang): Generator<string> {
  const scorers = scorersOf(rows);
  const columns: Column[] = [
    ['id', (row) => row.id],
    ['trial', (row) => row.trial],
    ['config', (row) => row.config],
    ['title', (row) => row.title],
    ['persona', (row) => row.persona],
    ['tags', (row) => row.tags.join(' ')],
    ['verdict', (row) => row.verdict],
    ['end', (row) => row.end],
    ['turns', (row) => row.turns],
    ['hash', (row) => row.hash],
    ...scorers.map((name): Column => [name, (row) => valueNamed(row.values, name)]),
    ['recorded_reward', (row) => row.recordedReward],
    ...scorerNames(rows.map(({ recordedParts = {} }) => recordedParts)).map(recordedColumn),
    ...(rows.some(({ recordedParts }) => recordedParts) ? [DISAGREES_COLUMN] : []),
    ['input_tokens', (row) => row.usage.input],
    ['output_tokens', (row) => row.usage.output],
    ...[...SPENDING_COLUMNS, ...TAMPERING_COLUMNS].filter(([, read]) => rows.some((row) => read(row) !== undefined)),
    ['reason', (row) => row.finding && findingText(row.finding, lang)],
    ...(rows.some(({ unjudged }) => unjudged) ? UNJUDGED_COLUMNS : []),
  ];
  const line = (cells: string[]): string => `${cells.join(',')}\r\n`;
  yield line(columns.map(([name]) => cell(name)));
  for (const row of rows) yield line(columns.map(([, read]) => cell(read(row))));
}

export const reportAsCsv = (rows: readonly ReportRow[], lang: Lang): string => [...csvLines(rows, lang)].join('');
