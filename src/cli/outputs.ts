import { existsSync, fstatSync, mkdirSync, openSync, statSync, truncateSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RehearsalError } from '../core/problem.ts';
import { cliMessages } from '../messages/cli.ts';
import { lockOutput } from './output-lock.ts';
import { existingRescue } from './rescue.ts';
import { holdsPaidRuns } from './run-lines.ts';
import type { Workspace } from './workspace.ts';

export interface OutputOptions {
  out?: string;
  junit?: string;
  resume?: boolean;
  overwrite?: boolean;
}

const STANDARD_INPUT = 0;

/** Not a device or a pipe, nor another name for standard output, whatever that leads to. */
export function isOrdinaryFile(file: string): boolean {
  return !/^\/dev\/(std|fd\/)|^\/proc\//.test(resolve(file)) && existsSync(file) && statSync(file).isFile();
}

/** Whether writing the outputs would replace anything. */
export const replacesSomething = ({ out, junit }: OutputOptions): boolean =>
  [out, junit].some((file) => file !== undefined && isOrdinaryFile(file) && statSync(file).size > 0);

/** The same for any two names of one file. A device, such as standard output, may be named any number of times. */
function identityOf(file: string | typeof STANDARD_INPUT): string | undefined {
  if (file !== STANDARD_INPUT && !existsSync(file)) return resolve(file);
  const stats = file === STANDARD_INPUT ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

function opening<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new RehearsalError({ code: 'file_unreadable', file, detail: (error as Error).message });
  }
}

/** Takes the outputs for this job. None may be an input, the other one or another job's, or replace paid work unasked. */
export async function claimOutputs(
  workspace: Workspace,
  { out, junit, resume, overwrite }: OutputOptions,
): Promise<void> {
  const m = cliMessages[workspace.options.lang];
  const outputs = [out, junit].filter((each) => each !== undefined);
  const taken = new Set(workspace.inputs.map((file) => identityOf(file === '-' ? STANDARD_INPUT : file)));
  for (const file of outputs) {
    const identity = identityOf(file);
    if (identity && taken.has(identity)) throw new RehearsalError({ code: 'file_in_use', file });
    taken.add(identity);
  }
  for (const file of outputs.filter((each) => isOrdinaryFile(each) || !existsSync(each))) {
    opening(file, () => mkdirSync(dirname(file), { recursive: true }));
    if (!(await lockOutput(file))) workspace.refuseWith(m.beingWritten(file));
  }
  if (overwrite) return;
  const replaced = [junit, ...(resume || out === undefined ? [] : [out, existingRescue(out)])];
  const paid = replaced.find((file) => file && isOrdinaryFile(file) && opening(file, () => holdsPaidRuns(file)));
  if (paid) workspace.refuseWith(m.holdsPaidRuns(paid));
}

/** Opened before any work is done, so that a bad path costs no tokens, and emptied only once both are open. */
export function openOutputs({ out, junit, resume }: OutputOptions): (number | undefined)[] {
  const descriptors = [out, junit].map((file) =>
    file === undefined ? undefined : opening(file, () => openSync(file, 'a')),
  );
  for (const file of [resume ? undefined : out, junit])
    if (file !== undefined && isOrdinaryFile(file)) opening(file, () => truncateSync(file));
  return descriptors;
}
