import { decodeText, readRecords, scanRecords, type Scanned } from '../json-records.ts';
import { piecesOf, type Piece } from '../pieces.ts';
import type { Beside } from './beside.ts';
import { isZip, samplesIn } from './eval-archive.ts';
import { FORMATS } from './table.ts';

/** A file that comes bit by bit. */
export interface Stream {
  chunks: AsyncIterable<Uint8Array>;
  beside?: Beside;
  /** Puts aside what was read ahead, and gives the way back to it. By default it stays in memory. */
  putAside?(bytes: Uint8Array, offset: number): () => Uint8Array;
  /** Reads to the end first, so that a file which is unreadable as a whole gives no record at all. */
  vetsFirst?: boolean;
}

export type Batch = Scanned & { isLast: boolean };

export function scanWhole(content: Uint8Array | string): Scanned {
  for (const format of FORMATS) {
    const scanned = format.scan?.(content);
    if (scanned) return scanned;
  }
  return readRecords(typeof content === 'string' ? content : isZip(content) ? samplesIn(content) : decodeText(content));
}

function scanPiece({ bytes, line, isJsonl, isLast }: Piece): Batch {
  if (!bytes) return { records: [], problems: [{ code: 'file_too_large', ...(isJsonl && { line }) }], isLast };
  return { ...(isJsonl ? scanRecords(decodeText(bytes, true), line) : scanWhole(bytes)), isLast };
}

/** A stream's records, batch by batch. JSONL may be of any size: the limit holds for each record. */
export class Scanner {
  private readonly stream: Stream;
  private readonly unread: AsyncGenerator<Piece>;
  private readonly aside: (() => Piece)[] = [];

  constructor(stream: Stream) {
    this.stream = stream;
    this.unread = piecesOf(stream.chunks);
  }

  async *batches(): AsyncGenerator<Batch> {
    try {
      if (this.stream.vetsFirst)
        for await (const { bytes, offset, isLast } of this.piecesAhead())
          if (bytes && (offset > 0 || !isLast)) decodeText(bytes, true);
      for (let piece; (piece = this.aside.shift()?.() ?? (await this.unread.next()).value);) yield scanPiece(piece);
    } finally {
      await this.unread.return(undefined);
    }
  }

  /** The batches that are still to come. They will come all the same. */
  async *ahead(): AsyncGenerator<Batch> {
    for await (const piece of this.piecesAhead()) yield scanPiece(piece);
  }

  private async *piecesAhead(): AsyncGenerator<Piece> {
    for (const takeBack of this.aside) yield takeBack();
    for await (const piece of this.unread) {
      this.aside.push(this.putAside(piece));
      yield piece;
    }
  }

  private putAside({ bytes, ...piece }: Piece): () => Piece {
    const takeBack = bytes && !piece.isLast ? this.stream.putAside?.(bytes, piece.offset) : undefined;
    const kept = takeBack ? undefined : bytes;
    return () => ({ ...piece, bytes: kept ?? takeBack?.() });
  }
}
