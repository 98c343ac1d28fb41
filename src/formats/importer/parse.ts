import { toProblem } from '../../core/problem.ts';
import type { Entry } from './format.ts';
import { RecordReader } from './record-reader.ts';
import { Scanner, scanWhole, type Stream } from './scan.ts';
import { FORMATS } from './table.ts';

/** The first half of an import: all that the file alone can tell, in the file's order. It never throws. */
export function parseFile(content: Uint8Array | string, formats = FORMATS): Entry[] {
  try {
    return new RecordReader(formats).read({ ...scanWhole(content), isLast: true });
  } catch (error) {
    return [{ problems: [toProblem(error)] }];
  }
}

/** The entries that `parseFile` would give, in batches, as the file is read. */
export async function* parseBatches(stream: Stream): AsyncGenerator<Entry[]> {
  const scanner = new Scanner(stream);
  const reader = new RecordReader(FORMATS, stream.beside);
  try {
    for await (const batch of scanner.batches()) yield await reader.readOn(batch, () => scanner.ahead());
  } catch (error) {
    yield [{ problems: [toProblem(error)] }];
  }
}

/** All of a stream's entries. A file that is unreadable as a whole gives only that problem. */
export async function parseStream(stream: Stream): Promise<Entry[]> {
  const batches: Entry[][] = [];
  for await (const entries of parseBatches({ ...stream, vetsFirst: true })) batches.push(entries);
  return batches.flat();
}
