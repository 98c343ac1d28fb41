import type { DomainSource } from '../../core/domain/source.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Lesson } from '../../core/lesson/lesson.ts';
import type { Problem } from '../../core/problem.ts';
import type { Run, RunEvent } from '../../core/run/events.ts';
import type { Scenario } from '../../core/scenario/scenario.ts';
import type { Parsed } from '../../core/shape.ts';
import type { JsonRecord, Place, Scanned } from '../json-records.ts';
import type { Beside } from './beside.ts';

/** A conversation from elsewhere. It becomes a run once its scenario is found. */
export interface Log {
  kind: 'log';
  /** A whole scenario, the id of one, or nothing for the open one. */
  scenario?: Scenario | string;
  events: RunEvent[];
  trial?: number;
  /** What its file calls it. */
  name?: string;
}

/** One thing that a file holds, as plain data. */
export type Item =
  | Log
  | { kind: 'run'; run: Run }
  | { kind: 'domain'; domain: DomainSource }
  | { kind: 'lesson'; lesson: Lesson }
  /** One of the wrong shape has only its id, so that `check` can list it. */
  | { kind: 'scenario'; id: string; scenario?: Scenario };

/** An item of a file, or what is wrong where one should be. It is plain data, so it can cross from a worker. */
export interface Entry {
  item?: Item;
  /** Each with its line, where it has one. */
  problems: Problem[];
  /** Set where more problems may be found against a domain, to give those a line too. */
  place?: Place;
}

export interface ObjectRecord extends JsonRecord {
  value: JsonObject;
  /** Its position among the file's records. */
  index: number;
}

/** What was made of one record, or of several. */
export interface Reading {
  /** The record that it starts at. The problems' fields are this record's, unless they name another file. */
  record: ObjectRecord;
  item?: Item;
  problems?: Problem[];
}

/** What a format knows of the rest of a file, while it reads one batch. */
export interface FileSoFar {
  isLast: boolean;
  /** What `make` gave when it was first asked in this file. */
  remembered<Value>(make: () => Value): Value;
  /** Whether a record of a later batch takes a key that one of this batch offers. */
  isTakenLater(key: unknown): boolean;
  /** The record comes again with the next batch. Not for the last. */
  holdBack(record: ObjectRecord): void;
}

export interface Format {
  /** For a format that is not JSON: a whole file's records, or `undefined` for a file of another kind. */
  scan?(content: Uint8Array | string): Scanned | undefined;
  /** Whether a record was meant as this format, well-formed or not. */
  detect(value: JsonObject): boolean;
  /** Its records are pieces of one thing. It gets all that stands in a list with them, and none of a list that is broken. */
  joins?: boolean;
  /** It gets all of a file's records of this format in one batch. */
  needsWholeFile?: boolean;
  /** The key by which a later record may continue or replace this one, and the key by which this one does so. */
  ties?(value: JsonObject): { offers?: unknown; takes?: unknown };
  /** Gets a batch of the file's records of this format, in order. One item may span many, and one record hold many. */
  read(records: ObjectRecord[], beside: Beside, file: FileSoFar): Iterable<Reading>;
}

export function readingOf<Value>(record: ObjectRecord, parsed: Parsed<Value>, toItem: (value: Value) => Item): Reading {
  return parsed.problems ? { record, problems: parsed.problems } : { record, item: toItem(parsed.value) };
}

/** For what people type: a key that is written twice is the record's one problem. */
export function unlessKeyRepeats<Value>(record: JsonRecord, parsed: Parsed<Value>): Parsed<Value> {
  const repeated = record.repeatedKey();
  return repeated ? { problems: [repeated] } : parsed;
}
