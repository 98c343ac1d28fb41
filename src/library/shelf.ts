import { newId } from '../core/run/events.ts';
import { readAt } from './files.ts';

const fs = (): typeof import('node:fs') => process.getBuiltinModule('node:fs');

/** The file is unlinked at once, so it goes with the process, however that ends. */
function openTemporary(): number {
  const { tmpdir } = process.getBuiltinModule('node:os');
  const path = process.getBuiltinModule('node:path').join(tmpdir(), `rehearsal-${newId()}.tmp`);
  const descriptor = fs().openSync(path, 'ax+', 0o600);
  fs().unlinkSync(path);
  return descriptor;
}

const inMemory = (bytes: Uint8Array) => (): Uint8Array => bytes;

/** Keeps bytes in a temporary file until they are wanted. What the disk will not take stays in memory. */
export class Shelf {
  private descriptor: number | undefined;
  private size = 0;
  private isFull = false;

  /** Gives the way back to them. */
  put(bytes: Uint8Array): () => Uint8Array {
    try {
      if (!this.isFull) fs().writeFileSync((this.descriptor ??= openTemporary()), bytes);
    } catch {
      this.isFull = true;
    }
    if (this.isFull) return inMemory(bytes);
    const [offset, length] = [this.size, bytes.length];
    this.size += length;
    return () => readAt(this.descriptor!, offset, length);
  }

  close(): void {
    if (this.descriptor !== undefined) fs().closeSync(this.descriptor);
  }
}
