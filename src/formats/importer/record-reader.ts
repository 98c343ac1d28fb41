import { isObject } from '../../core/json.ts';
import { toProblem, type ProblemCode } from '../../core/problem.ts';
import type { JsonRecord } from '../json-records.ts';
import { NOTHING_BESIDE, type Beside } from './beside.ts';
import type { Entry, FileSoFar, Format, ObjectRecord, Reading } from './format.ts';
import type { Batch } from './scan.ts';

type Detected = JsonRecord & { format?: Format };
type Numbered = Detected & { index: number };

/** The key that a record takes if it is a piece of one thing, and stands in no list. */
const LOOSE_PIECE = Symbol();
const isLoosePiece = ({ array, format }: Detected): boolean => array === undefined && !!format?.joins;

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

function toEntry({ record, item, problems = [] }: Reading): Entry {
  return {
    item,
    problems: problems.map((problem) => (problem.file ? problem : { ...problem, line: record.lineOf(problem.field) })),
    place: item?.kind === 'scenario' || item?.kind === 'log' ? record.place() : undefined,
  };
}

/**
 * Gives a file's records to their formats, batch by batch, and gives their entries in the file's order. Where the file
 * is cut makes no difference: a record that a later one bears on waits, and so do the entries after it.
 */
export class RecordReader {
  private readonly formats: readonly Format[];
  private readonly beside: Beside;
  private readonly memory = new Map<unknown, unknown>();
  /** The last batch that takes each key, counted from 0. It is known once the reader has looked ahead. */
  private lastTaking: Map<unknown, number> | undefined;
  private batches = 0;
  private records = 0;
  /** No record so far has been of any format. */
  private isForeign = true;
  /** The records in no list that may be pieces of one thing. Only the file's end tells that it is whole. */
  private readonly loose: Numbered[] = [];
  private looseFormat: Format | undefined;
  private isLooseBroken = false;
  private readonly claimed = new Map<Format, ObjectRecord[]>();
  private found: [index: number, entry: Entry][] = [];

  constructor(formats: readonly Format[], beside = NOTHING_BESIDE) {
    [this.formats, this.beside] = [formats, beside];
  }

  /** As `read`, for a batch that others may follow. It looks at those once, if a record of this one may depend on them. */
  async readOn(batch: Batch, later: () => AsyncIterable<Batch>): Promise<Entry[]> {
    const records = this.detect(batch);
    const isOpen = ({ value, format, array }: Detected): boolean =>
      isObject(value) && (format ? !!format.ties?.(value).offers : array === undefined && !this.looseFormat);
    if (!batch.isLast && !this.lastTaking && records.some(isOpen)) await this.lookAhead(later());
    return this.read(batch, records);
  }

  private async lookAhead(later: AsyncIterable<Batch>): Promise<void> {
    this.lastTaking = new Map();
    let number = this.batches;
    for await (const batch of later) {
      number += 1;
      for (const record of this.detect(batch)) {
        const { value, format } = record;
        const key = isLoosePiece(record) ? LOOSE_PIECE : isObject(value) && format?.ties?.(value).takes;
        if (key) this.lastTaking.set(key, number);
      }
    }
  }

  read(batch: Batch, detected = this.detect(batch)): Entry[] {
    const { problems, isLast } = batch;
    for (const problem of problems) this.found.push([this.records - 0.5, { problems: [problem] }]);
    const records = detected.map((record) => ({ ...record, index: this.records++ }));
    this.isForeign &&= problems.length === 0 && !records.some(({ format }) => format);
    this.isLooseBroken ||= problems.length > 0;
    this.claim(records, isLast);
    for (const format of this.claimed.keys()) if (isLast || !format.needsWholeFile) this.readClaimed(format, isLast);
    this.batches += 1;
    if (!this.isForeign) return this.release();
    if (!isLast) return [];
    const [first] = this.release();
    return [{ problems: [first ? { code: 'unknown_format', line: first.problems[0]!.line } : { code: 'file_empty' }] }];
  }

  private detect({ records }: Batch): Detected[] {
    return records.flatMap(unnested).map((record) => {
      const { value } = record;
      return { ...record, format: isObject(value) ? this.formats.find(({ detect }) => detect(value)) : undefined };
    });
  }

  private isTakenLater(key: unknown): boolean {
    return (this.lastTaking?.get(key) ?? -1) > this.batches;
  }

  /** A format that joins gets all that stands in a list with its records, and none of a list that is broken. */
  private claim(records: Numbered[], isLast: boolean): void {
    const joining = new Map<number | undefined, Format | undefined>([[undefined, this.looseFormat]]);
    const broken = new Set<number | undefined>(this.isLooseBroken ? [undefined] : []);
    for (const { array, value, format, amidFaults } of records) {
      if (format?.joins && !joining.get(array)) joining.set(array, format);
      if (amidFaults || !isObject(value)) broken.add(array);
    }
    [this.looseFormat, this.isLooseBroken] = [joining.get(undefined), broken.has(undefined)];
    const refused = new Set<number | undefined>();
    for (const record of isLast ? this.loose.splice(0).concat(records) : records) {
      const { value, array, index } = record;
      const joined = joining.get(array);
      const format = array === undefined ? (record.format ?? joined) : (joined ?? record.format);
      const isLoose = array === undefined && (format ? format.joins : this.isTakenLater(LOOSE_PIECE));
      const complain = (code: ProblemCode): unknown =>
        this.found.push([index, { problems: [{ code, line: record.lineOf() }] }]);
      if (isLoose && !isLast) this.loose.push(record);
      else if (!format || !isObject(value)) complain('unknown_record');
      else if (!format.joins || !broken.has(array)) {
        if (!this.claimed.has(format)) this.claimed.set(format, []);
        this.claimed.get(format)!.push({ ...record, value });
      } else if (!refused.has(array) && refused.add(array)) complain('log_not_whole');
    }
  }

  private readClaimed(format: Format, isLast: boolean): void {
    const records = this.claimed.get(format)!.sort((a, b) => a.index - b.index);
    const waiting: ObjectRecord[] = [];
    const file: FileSoFar = {
      isLast,
      isTakenLater: (key) => this.isTakenLater(key),
      holdBack: (record) => void waiting.push(record),
      remembered: <Value>(make: () => Value) =>
        (this.memory.get(make) ?? this.memory.set(make, make()).get(make)) as Value,
    };
    try {
      for (const reading of format.read(records, this.beside, file))
        this.found.push([reading.record.index, toEntry(reading)]);
    } catch (error) {
      this.found.push([this.records, { problems: [toProblem(error)] }]);
    }
    if (waiting.length === 0) this.claimed.delete(format);
    else
      this.claimed.set(
        format,
        waiting.sort((a, b) => a.index - b.index),
      );
  }

  /** The entries before the first record that waits. */
  private release(): Entry[] {
    const until = Math.min(...[this.loose, ...this.claimed.values()].map(([first]) => first?.index ?? Infinity));
    const ready = this.found.filter(([index]) => index < until);
    if (ready.length > 0) this.found = this.found.filter(([index]) => index >= until);
    return ready.sort(([a], [b]) => a - b).map(([, entry]) => entry);
  }
}
