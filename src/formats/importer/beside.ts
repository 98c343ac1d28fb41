import type { Json } from '../../core/json.ts';
import { toProblem } from '../../core/problem.ts';
import type { Parsed } from '../../core/shape.ts';
import { decodeText, readRecords } from '../json-records.ts';

export interface FileBeside {
  name: string;
  /** What a problem calls it. */
  path: string;
  read(): Uint8Array;
}

/** Lists the files in the folder of the one that is being read, or in a folder within that. */
export type Beside = (folder?: string) => FileBeside[];

export const NOTHING_BESIDE: Beside = () => [];

/** The one record that such a file holds. */
export function jsonIn({ path: file, read }: FileBeside): Parsed<Json> {
  try {
    const { records, problems } = readRecords(decodeText(read()));
    if (problems[0]) return { problems: [{ ...problems[0], file }] };
    if (records.length === 1) return { value: records[0]!.value };
    return { problems: [{ code: records.length === 0 ? 'file_empty' : 'unknown_record', file }] };
  } catch (error) {
    return { problems: [{ ...toProblem(error), file }] };
  }
}
