import type { FileHandle } from 'node:fs/promises';
import type { Stream } from '../formats/import.ts';
import { readAt, unreadable } from './files.ts';
import { Shelf } from './shelf.ts';

const CHUNK_BYTES = 256 * 1024;

/** A file for the importer, which opens with its first chunk. `-` is standard input. Close it when done. */
export class FileStream implements Stream {
  readonly chunks: AsyncIterable<Uint8Array>;
  /** By default, only a file that can be read twice. */
  readonly vetsFirst: boolean;
  /** For a pipe, which cannot be. */
  private readonly shelf: Shelf | undefined;
  private handle: FileHandle | undefined;

  constructor(file: string, vetsPipe = false) {
    const { existsSync, statSync } = process.getBuiltinModule('node:fs');
    const isOnDisk = file !== '-' && existsSync(file) && statSync(file).isFile();
    this.shelf = isOnDisk ? undefined : new Shelf();
    this.vetsFirst = isOnDisk || vetsPipe;
    this.chunks = this.read(file);
  }

  readonly putAside = (bytes: Uint8Array, offset: number): (() => Uint8Array) => {
    const { length } = bytes;
    return this.shelf?.put(bytes) ?? (() => readAt(this.handle!.fd, offset, length));
  };

  async close(): Promise<void> {
    this.shelf?.close();
    await this.handle?.close();
  }

  private async *read(file: string): AsyncGenerator<Uint8Array> {
    try {
      if (file === '-') return yield* process.stdin;
      this.handle = await process.getBuiltinModule('node:fs/promises').open(file);
      for (;;) {
        const { buffer, bytesRead } = await this.handle.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, null);
        if (bytesRead === 0) return;
        yield buffer.subarray(0, bytesRead);
      }
    } catch (error) {
      throw unreadable(file, error);
    }
  }
}
