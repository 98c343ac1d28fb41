import { once } from 'node:events';
import { escapeControls } from '../messages/quote.ts';

const ERASE_LINE = '\r\x1b[K';
let status = '';

function write(stream: NodeJS.WriteStream, text: string): void {
  const covers = status !== '' && stream.isTTY;
  if (covers) process.stderr.write(ERASE_LINE);
  stream.write(escapeControls(text));
  if (covers) process.stderr.write(status);
}

/** Results. All output goes through this or `say`, so that no text from a model or a file can steer a terminal. */
export const print = (text: string): void => write(process.stdout, text);

/** A line of progress or trouble, on standard error. */
export const say = (line: string): void => write(process.stderr, `${line}\n`);

/** Keeps one line below all other output, in a terminal. An empty one takes it away. */
export function showStatus(line: string): void {
  // A line that wraps could not be erased. Chinese characters take two columns.
  const room = (process.stderr.columns || 80) - 1 - (line.match(/[^\x20-\xff]/g)?.length ?? 0);
  const shown = line.slice(0, Math.max(0, room));
  if (!process.stderr.isTTY || shown === status) return;
  status = shown;
  process.stderr.write(ERASE_LINE + status);
}

const closing = new AbortController();
/** Aborts, with the error, when standard output takes no more: its reader has left, or its disk is full. */
export const outputClosed = closing.signal;
process.stdout.on('error', (error) => closing.abort(error));

/** Waits for a slow reader of standard output, so that what it has not taken does not pile up. */
export async function outputTaken(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain', { signal: outputClosed }).catch(() => {});
}

// There is nowhere left to tell of this.
process.stderr.on('error', () => {});
