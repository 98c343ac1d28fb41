import { RehearsalError, toProblem } from '../../../core/problem.ts';
import { pinnedAs, urlOf, type TauFile, type UpstreamFile } from '../../../domains/tau/data.ts';
import { keepFile, missingFiles } from '../storage/tau-files.ts';

export interface Watcher {
  signal?: AbortSignal;
  /** Told how much of a file has come so far. */
  onProgress?(name: string, bytes: number): void;
}

/** A file from upstream's repository. It bypasses the browser's cache, which would answer a retry with the same bad bytes. */
export async function download(file: UpstreamFile, { signal, onProgress }: Watcher = {}): Promise<File> {
  const { name } = file;
  try {
    const response = await fetch(urlOf(file), { signal, cache: 'no-store', referrerPolicy: 'no-referrer' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body!.getReader();
    const chunks: BlobPart[] = [];
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      received += chunk.value.length;
      onProgress?.(name, received);
    }
    return new File(chunks, name);
  } catch (error) {
    signal?.throwIfAborted();
    throw new RehearsalError({ code: 'download_failed', name, detail: toProblem(error).detail });
  }
}

export async function downloadPinned(file: TauFile, watcher?: Watcher): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(await (await download(file, watcher)).arrayBuffer());
  if ((await pinnedAs([file], bytes)).length === 0)
    throw new RehearsalError({ code: 'download_altered', name: file.name });
  return bytes;
}

/** Each file is kept as it comes, so that another try goes on where this one stopped. */
export async function downloadMissing(files: TauFile[], watcher?: Watcher): Promise<void> {
  for (const file of await missingFiles(files)) await keepFile(file, await downloadPinned(file, watcher));
}
