import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs';
import { tryParseJson } from '../core/json.ts';
import type { Run } from '../core/run/events.ts';
import { RUN_FORMAT, runWriter, type Standing } from '../formats/run-file.ts';
import { escapeControls } from '../messages/quote.ts';

const NEWLINE = 0x0a;
const BLOCK_BYTES = 1024 * 1024;
const LINE_START = `{"format":"${RUN_FORMAT}"`;

export interface Extent {
  offset: number;
  length: number;
}

/** An open file that runs are added to, each as a whole line or not at all. */
export class RunLines {
  private readonly descriptor: number;
  private writeRun = runWriter();
  private size: number;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
    this.size = fstatSync(descriptor).size;
  }

  /**
   * Hands the line to the system, which keeps it if the process is killed, and tells where it lies. It does not wait
   * for the disk.
   */
  add(run: Run, result?: Standing): Extent {
    const line = Buffer.from(escapeControls(this.writeRun(run, result)));
    try {
      writeFileSync(this.descriptor, line);
      this.size += line.length;
      return { offset: this.size - line.length, length: line.length };
    } catch (error) {
      // The lost line may be the one that holds a domain.
      this.writeRun = runWriter();
      if (fstatSync(this.descriptor).isFile()) ftruncateSync(this.descriptor, this.size);
      throw error;
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** What follows a file's last line break, and where that starts. */
function tailOf(descriptor: number): { start: number; text: string } {
  const parts: Buffer[] = [];
  let start = fstatSync(descriptor).size;
  for (let found = -1; start > 0 && found < 0;) {
    const block = Buffer.alloc(Math.min(start, BLOCK_BYTES));
    readSync(descriptor, block, 0, block.length, start - block.length);
    found = block.lastIndexOf(NEWLINE);
    parts.unshift(block.subarray(found + 1));
    start -= parts[0]!.length;
  }
  return { start, text: Buffer.concat(parts).toString() };
}

/** Cuts off a last line that a kill tore, or ends one that is whole, so that lines can be added. Any other is left. */
export function mendLastLine(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    const { start, text } = tailOf(descriptor);
    if (text === '' || !LINE_START.startsWith(text.slice(0, LINE_START.length))) return;
    if (tryParseJson(text) === undefined) ftruncateSync(descriptor, start);
    else writeFileSync(file, '\n', { flag: 'a' });
  } finally {
    closeSync(descriptor);
  }
}

const PAID_PLAYER = /"kind": ?"(model|function)"/;

/** Whether a model, or an agent of the user's own, has played or judged in a file. */
export function holdsPaidRuns(file: string): boolean {
  const descriptor = openSync(file, 'r');
  const block = Buffer.alloc(BLOCK_BYTES);
  try {
    // Blocks overlap, so that no match falls between two.
    for (let at = 0, size; (size = readSync(descriptor, block, 0, BLOCK_BYTES, at)) > 0; at += BLOCK_BYTES - 32)
      if (PAID_PLAYER.test(block.toString('latin1', 0, size))) return true;
    return false;
  } finally {
    closeSync(descriptor);
  }
}
