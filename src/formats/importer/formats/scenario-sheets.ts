import Papa from 'papaparse';
import type { Json, JsonObject } from '../../../core/json.ts';
import { nearest } from '../../../core/nearest.ts';
import type { Problem } from '../../../core/problem.ts';
import { cellAt, decodeText, type JsonRecord, type Place, type Scanned } from '../../json-records.ts';
import type { Format } from '../format.ts';
import { columnNamed, SHEET_COLUMNS, type SheetColumn } from '../sheet-columns.ts';
import { scenarios } from './scenarios.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far into a file its headings are looked for, since a title may stand above them. */
const HEAD = { length: 16_384, rows: 20 };
/** As a chat model gives it. */
const FENCED = /^\s*```.*\r?\n([^]*)\n```\s*$/;
/** Only a report has these headings. */
const REPORT_HEADINGS = ['trial', 'verdict'];

/** The scenarios that were made from rows, as against JSON. */
const fromRows = new WeakSet<JsonObject>();

function encodingOf([first, second]: Uint8Array): string {
  return first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function parseRows(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const unfenced = text.replace(FENCED, '$1');
  return Papa.parse(unfenced.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    preview,
    transform: (cell) => cell.trim(),
  });
}

/** The first row that has two known headings, or that opens the file and has `id` among others. */
function findHeadings(head: string): { delimiter: string; index: number } | undefined {
  if (/^\s*((```.*\s*)?[[{]|\/[/*]|PK\p{Cc})/u.test(head)) return undefined;
  const found = DELIMITERS.flatMap((delimiter) => {
    const index = parseRows(head, delimiter, HEAD.rows).data.findIndex(
      (cells, row) => cells.filter(columnNamed).length > 1 || (row === 0 && cells[1] && cells.some(isId)),
    );
    return index < 0 ? [] : [{ delimiter, index }];
  });
  return found.sort((a, b) => a.index - b.index)[0];
}

const isId = (heading: string): boolean => columnNamed(heading) === SHEET_COLUMNS.id;
const overlap = ({ field: a }: SheetColumn, { field: b }: SheetColumn): boolean =>
  a[0] === b[0] && (a[1] === b[1] || !a[1] || !b[1]);

/** A spreadsheet's own row of counts and sums. */
function isTotal(cells: string[]): boolean {
  const [label = '', ...figures] = cells.filter(Boolean);
  return (
    /^((grand |sub-?)?totals?|[合总小]计|汇总)[:：]?$/i.test(label) &&
    figures.every((cell) => /^[\d\s.,%]+$/.test(cell))
  );
}

/** A mistyped heading would drop a check from every row, so any of these refuses the file. */
function headingProblems(headings: string[]): Problem[] {
  const problems = headings.flatMap((name, index): Problem[] => {
    const column = columnNamed(name);
    if (name === '' || name.startsWith('#')) return [];
    if (!column) return [{ code: 'unknown_heading', name, nearest: nearest(name, Object.keys(SHEET_COLUMNS)) }];
    const earlier = headings.slice(0, index).flatMap((heading) => columnNamed(heading) ?? []);
    return earlier.some((other) => overlap(other, column)) ? [{ code: 'duplicate_key', name }] : [];
  });
  return headings.some(isId) ? problems : [...problems, { code: 'missing_key', name: 'id' }];
}

function readRow(cells: string[], headings: string[], columns: (SheetColumn | undefined)[]): [JsonObject, Problem[]] {
  const value: JsonObject = {};
  const problems: Problem[] = [];
  const fill = ([key, inner]: SheetColumn['field'], read: Json): Json =>
    (value[key] = inner ? { ...(value[key] as JsonObject), [inner]: read } : read);
  cells.forEach((cell, index) => {
    const column = columns[index];
    if (cell && !headings[index]) problems.push({ code: 'cell_astray', name: cell, column: String(index + 1) });
    if (!cell || !column) return;
    const read = column.read(cell);
    if (read === undefined) problems.push({ code: column.fault!, name: cell, column: headings[index] });
    else fill(column.field, read);
  });
  return [value, problems];
}

function scan(content: Uint8Array | string): Scanned | undefined {
  const isText = typeof content === 'string';
  const found = findHeadings(
    isText
      ? content.slice(0, HEAD.length)
      : new TextDecoder(encodingOf(content)).decode(content.subarray(0, HEAD.length)),
  );
  if (!found) return undefined;
  const { data, errors } = parseRows(
    isText ? content : decodeText(content, false, encodingOf(content)),
    found.delimiter,
  );
  const headings = data[found.index]!;
  if (REPORT_HEADINGS.every((name) => headings.some((heading) => heading.toLowerCase() === name)))
    return { records: [], problems: [{ code: 'report_csv' }] };

  const records: JsonRecord[] = [];
  const problems = headingProblems(headings).map((problem): Problem => ({ ...problem, row: found.index + 1 }));
  if (problems.length > 0) return { records, problems };
  const columns = headings.map(columnNamed);
  const named = columns.flatMap((column, index) =>
    column ? [{ field: column.field, heading: headings[index]! }] : [],
  );
  const misquoted = new Set(errors.map(({ row }) => row));
  data.forEach((cells, index) => {
    if (index <= found.index || cells.every((cell, at) => cell === '' || cell === headings[at]) || isTotal(cells))
      return;
    const [value, faults] = misquoted.has(index)
      ? [{}, [{ code: 'bad_quotes' } as const]]
      : readRow(cells, headings, columns);
    const place: Place = { line: index + 1, columns: named };
    for (const fault of faults) problems.push({ ...fault, line: place.line, row: place.line });
    if (faults.length > 0) return;
    fromRows.add(value);
    records.push({ value, lineOf: () => place.line, place: () => place, repeatedKey: () => undefined });
  });
  return { records, problems: records.length + problems.length > 0 ? problems : [{ code: 'no_scenarios' }] };
}

/** Scenarios in CSV, one a row. */
export const scenarioSheets: Format = {
  scan,
  detect: (value) => fromRows.has(value),
  *read(records, beside, file) {
    for (const { problems = [], ...reading } of scenarios.read(records, beside, file)) {
      const place = reading.record.place();
      yield { ...reading, problems: problems.map((problem) => ({ ...problem, ...cellAt(place, problem.field) })) };
    }
  },
};
