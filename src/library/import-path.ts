import { importBatches, importFile, type ImportContext, type Imported } from '../formats/import.ts';
import type { Beside } from '../formats/importer/beside.ts';
import { RESULTS_FILE, TASKS_FILE } from '../formats/importer/tau2/layout.ts';
import { FileStream } from './file-stream.ts';
import { readBytes } from './files.ts';

/** The file that a path stands for. A folder stands for its results, or else for its tasks. */
export function fileAt(path: string): string {
  const { existsSync } = process.getBuiltinModule('node:fs');
  const { join } = process.getBuiltinModule('node:path');
  return [RESULTS_FILE, TASKS_FILE].map((name) => join(path, name)).find(existsSync) ?? path;
}

function besideOnDisk(file: string): Beside {
  const { existsSync, readdirSync } = process.getBuiltinModule('node:fs');
  const { dirname, join } = process.getBuiltinModule('node:path');
  return (within = '') => {
    const folder = join(dirname(file), within);
    return (file !== '-' && existsSync(folder) ? readdirSync(folder) : []).map((name) => {
      const path = join(folder, name);
      return { name, path, read: () => readBytes(path) };
    });
  };
}

/** Imports a file or a folder from the disk. `-` is standard input. */
export function importPath(path: string, context: ImportContext): Promise<Imported> {
  const file = fileAt(path);
  const stream = new FileStream(file);
  return importFile(file, { ...stream, beside: besideOnDisk(file) }, context).finally(() => stream.close());
}

/** As `importPath`, in batches. With `vetsPipe`, even a pipe is read to its end before the first. */
export async function* importPathInBatches(
  path: string,
  context: ImportContext,
  vetsPipe: boolean,
): AsyncGenerator<Imported> {
  const file = fileAt(path);
  const stream = new FileStream(file, vetsPipe);
  try {
    yield* importBatches(file, { ...stream, beside: besideOnDisk(file) }, context);
  } finally {
    await stream.close();
  }
}
