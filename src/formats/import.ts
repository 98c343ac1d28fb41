import { parseBatches, parseFile, parseStream } from './importer/parse.ts';
import { resolveBatches, resolveEntries, type ImportContext, type Imported } from './importer/resolve.ts';
import type { Stream } from './importer/scan.ts';

export { readScenario } from './importer/read-scenario.ts';
export type { ImportContext, Imported, Stream };

/** Reads any file that a user brings, telling each record's kind from its content. It never throws. */
export async function importFile(
  file: string,
  content: Uint8Array | string | Stream,
  context: ImportContext,
): Promise<Imported> {
  const isWhole = typeof content === 'string' || ArrayBuffer.isView(content);
  return resolveEntries(file, isWhole ? parseFile(content) : await parseStream(content), context);
}

/** As `importFile`, in batches, so that memory does not grow with the file. */
export function importBatches(file: string, stream: Stream, context: ImportContext): AsyncGenerator<Imported> {
  return resolveBatches(file, parseBatches(stream), context);
}
