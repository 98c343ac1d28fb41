import { LIMITS } from '../core/limits.ts';

/** Some whole records of a JSONL file, or the whole of any other file. */
export interface Piece {
  /** Absent for a record or a file that is past the limit. */
  bytes?: Uint8Array;
  /** The line that it starts on. */
  line: number;
  /** The byte that it starts at. */
  offset: number;
  isJsonl: boolean;
  isLast: boolean;
}

const CHUNK_BYTES = 1024 * 1024;
const [NEWLINE, BRACE, BRACKET] = [0x0a, 0x7b, 0x5b];
const CLOSING = { [BRACE]: 0x7d, [BRACKET]: 0x5d };
/** White space, or a part of a byte-order mark. */
const BLANK = new Set([0x09, 0x0a, 0x0d, 0x20, 0xef, 0xbb, 0xbf]);
const isInk = (byte: number): boolean => !BLANK.has(byte);

/** A blob's bytes, bit by bit. Not every browser can iterate its `stream()`. */
export async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES)
    yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
}

/** Gathers the bytes of a piece, and lets go of them once they are past the limit. */
class Gathered {
  size = 0;
  lines = 0;
  private parts: Uint8Array[] = [];

  add(part: Uint8Array): void {
    for (let at = part.indexOf(NEWLINE); at >= 0; at = part.indexOf(NEWLINE, at + 1)) this.lines += 1;
    if ((this.size += part.length) > LIMITS.fileBytes) this.parts = [];
    else this.parts.push(part);
  }

  bytes(): Uint8Array | undefined {
    if (this.size > LIMITS.fileBytes) return undefined;
    const whole = new Uint8Array(this.size);
    this.parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }
}

/** Where a chunk's lines open a value right after one has closed. In valid JSON that happens only between records. */
function recordStarts(chunk: Uint8Array, opening: number, lastByte?: number, lastInk?: number): number[] {
  const starts: number[] = [];
  const look = (at: number): void => {
    if (chunk[at] === opening && (chunk.subarray(0, at).findLast(isInk) ?? lastInk) === CLOSING[opening])
      starts.push(at);
  };
  if (lastByte === NEWLINE) look(0);
  for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) look(at + 1);
  return starts;
}

/** Cuts a file of objects, or of lists, between its records, so that no text need hold the whole of it. */
export async function* piecesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  let gathered = new Gathered();
  let [line, offset] = [1, 0];
  let firstInk: number | undefined, lastInk: number | undefined, lastByte: number | undefined;
  const isJsonl = (): boolean => firstInk === BRACE || offset > 0;
  const take = (isLast: boolean): Piece => {
    const piece = { bytes: gathered.bytes(), line, offset, isJsonl: !isLast || isJsonl(), isLast };
    line += gathered.lines;
    offset += gathered.size;
    gathered = new Gathered();
    return piece;
  };
  for await (const chunk of chunks) {
    firstInk ??= chunk.find(isInk);
    const starts = firstInk && firstInk in CLOSING ? recordStarts(chunk, firstInk, lastByte, lastInk) : [];
    let from = 0;
    // The first cut and the last, so that a record which spans chunks is a piece of its own.
    for (const start of new Set([...starts.slice(0, 1), ...starts.slice(-1)])) {
      gathered.add(chunk.subarray(from, start));
      from = start;
      yield take(false);
    }
    gathered.add(chunk.subarray(from));
    if (!isJsonl() && gathered.size > LIMITS.fileBytes) break;
    [lastByte, lastInk] = [chunk.at(-1) ?? lastByte, chunk.findLast(isInk) ?? lastInk];
  }
  yield take(true);
}
