import { isObject } from '../../core/json.ts';
import { toProblem, type Problem } from '../../core/problem.ts';
import { decodeText, readRecords, type JsonRecord, type Place } from '../json-records.ts';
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

/** The first half of an import: all that the file alone can tell, in the file's order. It never throws. */
export function parseFile(content: Uint8Array | string, formats = FORMATS): Entry[] {
  try {
    const { records, problems } = readRecords(typeof content === 'string' ? content : decodeText(content));
    if (records.length + problems.length === 0) return [{ problems: [{ code: 'file_empty' }] }];
    return [...problems.map((problem) => ({ problems: [problem] })), ...readAll(records, formats)];
  } catch (error) {
    return [{ problems: [toProblem(error)] }];
  }
}

function readAll(records: JsonRecord[], formats: readonly Format[]): Entry[] {
  const found: [index: number, entry: Entry][] = [];
  const claimed = new Map(formats.map((format): [Format, ObjectRecord[]] => [format, []]));
  for (const [index, record] of records.entries()) {
    const { value } = record;
    const format = isObject(value) && formats.find((candidate) => candidate.detect(value));
    if (format) claimed.get(format)!.push({ ...record, value, index });
    else found.push([index, { problems: [{ code: 'unknown_record', line: record.lineOf() }] }]);
  }
  for (const [format, own] of claimed) {
    try {
      for (const reading of format.read(own)) found.push([reading.record.index, toEntry(reading)]);
    } catch (error) {
      found.push([records.length, { problems: [toProblem(error)] }]);
    }
  }
  return found.sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

function toEntry({ record, item, problems = [] }: Reading): Entry {
  return {
    item,
    problems: problems.map((problem) => ({ ...problem, line: record.lineOf(problem.field) })),
    place: item?.kind === 'scenario' || item?.kind === 'log' ? record.place() : undefined,
  };
}
