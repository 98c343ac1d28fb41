import { isObject } from '../../core/json.ts';
import { toProblem, type Problem, type ProblemCode } from '../../core/problem.ts';
import { decodeText, readRecords, scanRecords, type JsonRecord, type Place } from '../json-records.ts';
import { piecesOf } from '../pieces.ts';
import { NOTHING_BESIDE, type Beside } from './beside.ts';
import { isZip, samplesIn } from './eval-archive.ts';
import type { Format, Item, ObjectRecord, Reading } from './format.ts';
import { FORMATS } from './table.ts';

/** An item of a file, or what is wrong where one should be. It is plain data, so it can cross from a worker. */
export interface Entry {
  item?: Item;
  /** Each with its line, where it has one. */
  problems: Problem[];
  /** Set where more problems may be found against a domain, to give those a line too. */
  place?: Place;
}

type Scanned = ReturnType<typeof readRecords>;

function scanWhole(content: Uint8Array | string): Scanned {
  for (const format of FORMATS) {
    const scanned = format.scan?.(content);
    if (scanned) return scanned;
  }
  return readRecords(typeof content === 'string' ? content : isZip(content) ? samplesIn(content) : decodeText(content));
}

/** The first half of an import: all that the file alone can tell, in the file's order. It never throws. */
export function parseFile(content: Uint8Array | string, formats = FORMATS): Entry[] {
  try {
    return entriesOf(scanWhole(content), formats);
  } catch (error) {
    return [{ problems: [toProblem(error)] }];
  }
}

/** The records of a file that comes in chunks. JSONL may be of any size: the limit holds for each record. */
export async function scanStream(chunks: AsyncIterable<Uint8Array>): Promise<Scanned> {
  const records: JsonRecord[] = [];
  const problems: Problem[] = [];
  let offset = 0;
  for await (const { bytes, line, isJsonl } of piecesOf(chunks)) {
    if (!bytes) {
      problems.push({ code: 'file_too_large', ...(isJsonl && { line }) });
      continue;
    }
    if (!isJsonl) return scanWhole(bytes);
    const piece = scanRecords(decodeText(bytes, true), line);
    for (const record of piece.records) {
      if (record.array !== undefined) record.array += offset;
      records.push(record);
    }
    for (const problem of piece.problems) problems.push(problem);
    offset += bytes.length;
  }
  if (problems.length > 0) for (const record of records) record.amidFaults ||= record.array === undefined;
  return { records, problems };
}

/** As `parseFile`, for a file that comes in chunks, and may have others beside it. */
export function parseStream(chunks: AsyncIterable<Uint8Array>, beside?: Beside): Promise<Entry[]> {
  return scanStream(chunks)
    .then((scanned) => entriesOf(scanned, FORMATS, beside))
    .catch((error: unknown) => [{ problems: [toProblem(error)] }]);
}

function entriesOf({ records, problems }: Scanned, formats: readonly Format[], beside = NOTHING_BESIDE): Entry[] {
  if (records.length + problems.length === 0) return [{ problems: [{ code: 'file_empty' }] }];
  const entries = readAll(records.flatMap(unnested), formats, beside);
  const isForeign = problems.length === 0 && entries.every((entry) => entry.problems[0]?.code === 'unknown_record');
  if (isForeign) return [{ problems: [{ code: 'unknown_format', line: entries[0]?.problems[0]!.line }] }];
  return [...problems.map((problem) => ({ problems: [problem] })), ...entries];
}

/** A record that is a list, such as one of several conversations, stands for its entries. */
function unnested(record: JsonRecord, position: number): JsonRecord[] {
  if (!Array.isArray(record.value) || !record.value.some(isObject)) return [record];
  return record.value.map((value, index) => ({
    value,
    array: -1 - position,
    lineOf: (field = []) => record.lineOf([index, ...field]),
    place: () => ({ line: record.lineOf([index]) }),
    repeatedKey: record.repeatedKey,
  }));
}

function readAll(records: JsonRecord[], formats: readonly Format[], beside: Beside): Entry[] {
  const found: [index: number, entry: Entry][] = [];
  const detected = records.map(({ value }) =>
    isObject(value) ? formats.find(({ detect }) => detect(value)) : undefined,
  );
  const joining = new Map<number | undefined, Format>();
  const broken = new Set<number | undefined>();
  for (const [index, { array, value, amidFaults }] of records.entries()) {
    if (detected[index]?.joins && !joining.has(array)) joining.set(array, detected[index]);
    if (amidFaults || !isObject(value)) broken.add(array);
  }
  const claimed = new Map<Format, ObjectRecord[]>();
  const refused = new Set<number | undefined>();
  for (const [index, record] of records.entries()) {
    const { value, array } = record;
    const joined = joining.get(array);
    const format = array === undefined ? (detected[index] ?? joined) : (joined ?? detected[index]);
    const complain = (code: ProblemCode): unknown =>
      found.push([index, { problems: [{ code, line: record.lineOf() }] }]);
    if (!format || !isObject(value)) complain('unknown_record');
    else if (!format.joins || !broken.has(array)) {
      if (!claimed.has(format)) claimed.set(format, []);
      claimed.get(format)!.push({ ...record, value, index });
    } else if (!refused.has(array) && refused.add(array)) complain('log_not_whole');
  }
  for (const [format, own] of claimed) {
    try {
      for (const reading of format.read(own, beside)) found.push([reading.record.index, toEntry(reading)]);
    } catch (error) {
      found.push([records.length, { problems: [toProblem(error)] }]);
    }
  }
  return found.sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

function toEntry({ record, item, problems = [] }: Reading): Entry {
  return {
    item,
    problems: problems.map((problem) => (problem.file ? problem : { ...problem, line: record.lineOf(problem.field) })),
    place: item?.kind === 'scenario' || item?.kind === 'log' ? record.place() : undefined,
  };
}
