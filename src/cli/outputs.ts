import { existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RehearsalError } from '../core/problem.ts';

/** The same for any two names of one file. A device, such as standard output, may be named any number of times. */
function identityOf(file: string): string | undefined {
  if (!existsSync(file)) return resolve(file);
  const stats = statSync(file, { bigint: true });
  return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

function openOutput(file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return openSync(file, 'w');
  } catch (error) {
    throw new RehearsalError({ code: 'file_unreadable', file, detail: (error as Error).message });
  }
}

/** Opened before any work is done, so that a bad path costs no tokens. None may be an input, or another of them. */
export function openOutputs(outputs: (string | undefined)[], inputs: readonly string[]): (number | undefined)[] {
  const taken = new Set(inputs.map(identityOf));
  for (const file of outputs.filter((each) => each !== undefined)) {
    const identity = identityOf(file);
    if (identity && taken.has(identity)) throw new RehearsalError({ code: 'file_in_use', file });
    taken.add(identity);
  }
  return outputs.map((file) => (file === undefined ? undefined : openOutput(file)));
}
