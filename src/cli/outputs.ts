import { existsSync, mkdirSync, openSync, statSync, truncateSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RehearsalError } from '../core/problem.ts';
import { cliMessages } from '../messages/cli.ts';
import { existingRescue } from './rescue.ts';
import { holdsPaidRuns } from './run-lines.ts';
import type { Workspace } from './workspace.ts';

export interface OutputOptions {
  out?: string;
  junit?: string;
  resume?: boolean;
  overwrite?: boolean;
}

/** Not a device or a pipe, nor another name for standard output, whatever that leads to. */
export function isOrdinaryFile(file: string): boolean {
  return !/^\/dev\/(std|fd\/)|^\/proc\//.test(resolve(file)) && existsSync(file) && statSync(file).isFile();
}

/** The same for any two names of one file. A device, such as standard output, may be named any number of times. */
function identityOf(file: string): string | undefined {
  if (!existsSync(file)) return resolve(file);
  const stats = statSync(file, { bigint: true });
  return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

function opening<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new RehearsalError({ code: 'file_unreadable', file, detail: (error as Error).message });
  }
}

/** No output may be an input, or the other one, or replace paid work unasked. */
export function checkOutputs(workspace: Workspace, { out, junit, resume, overwrite }: OutputOptions): void {
  const taken = new Set(workspace.inputs.map(identityOf));
  for (const file of [out, junit].filter((each) => each !== undefined)) {
    const identity = identityOf(file);
    if (identity && taken.has(identity)) throw new RehearsalError({ code: 'file_in_use', file });
    taken.add(identity);
  }
  if (overwrite) return;
  const replaced = [junit, ...(resume || out === undefined ? [] : [out, existingRescue(out)])];
  const paid = replaced.find((file) => file && isOrdinaryFile(file) && opening(file, () => holdsPaidRuns(file)));
  if (paid) workspace.refuseWith(cliMessages[workspace.options.lang].holdsPaidRuns(paid));
}

/** Opened before any work is done, so that a bad path costs no tokens, and emptied only once both are open. */
export function openOutputs({ out, junit, resume }: OutputOptions): (number | undefined)[] {
  const open = (file: string): number => (mkdirSync(dirname(file), { recursive: true }), openSync(file, 'a'));
  const descriptors = [out, junit].map((file) => (file === undefined ? undefined : opening(file, () => open(file))));
  for (const file of [resume ? undefined : out, junit])
    if (file !== undefined && isOrdinaryFile(file)) opening(file, () => truncateSync(file));
  return descriptors;
}
