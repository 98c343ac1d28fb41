import { parseFile } from './importer/parse.ts';
import { resolveEntries, type ImportContext, type Imported } from './importer/resolve.ts';

export type { Entry } from './importer/parse.ts';
export { readScenario } from './importer/read-scenario.ts';
export { parseFile, resolveEntries, type ImportContext, type Imported };

/** Reads any file that a user brings, telling each record's kind from its content. It never throws. */
export function importFile(file: string, content: Uint8Array | string, context: ImportContext): Promise<Imported> {
  return resolveEntries(file, parseFile(content), context);
}
