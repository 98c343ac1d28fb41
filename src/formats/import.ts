import type { Beside } from './importer/beside.ts';
import { parseFile, parseStream } from './importer/parse.ts';
import { resolveEntries, type ImportContext, type Imported } from './importer/resolve.ts';

export type { Entry } from './importer/parse.ts';
export { readScenario } from './importer/read-scenario.ts';
export { parseFile, parseStream, resolveEntries, type ImportContext, type Imported };

export type Content = Uint8Array | string | AsyncIterable<Uint8Array>;

/** Reads any file that a user brings, telling each record's kind from its content. It never throws. */
export async function importFile(
  file: string,
  content: Content,
  context: ImportContext,
  beside?: Beside,
): Promise<Imported> {
  const isWhole = typeof content === 'string' || ArrayBuffer.isView(content);
  return resolveEntries(file, isWhole ? parseFile(content) : await parseStream(content, beside), context);
}
