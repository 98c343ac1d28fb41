import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { Engine } from '../../../core/engine/engine.ts';
import type { Connect, Reply } from '../../../core/engine/protocol.ts';
import type { TauDomainName } from '../../../domains/tau/data.ts';

/** The worker asks for stored data, since only this thread holds what could not be saved. */
export interface FilesWanted {
  type: 'files';
  domain: TauDomainName;
}

let sqlite: Promise<WebAssembly.Module> | undefined;

/** Compiled here while a worker starts, and once for all workers. */
function compileSqlite(): Promise<WebAssembly.Module> {
  // Only streamed code is cached between visits, but streaming is refused where a host sends the wrong MIME type.
  sqlite ??= WebAssembly.compileStreaming(fetch(wasmUrl)).catch(async () =>
    WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()),
  );
  sqlite.catch(() => (sqlite = undefined));
  return sqlite;
}

let markStarted: () => void;
/** Settles when a worker first says anything. */
export const workerStarted = new Promise<void>((resolve) => (markStarted = resolve));

export const connectWorker: Connect = (receive, crashed) => {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module', name: 'engine' });
  compileSqlite().then(
    (module) => worker.postMessage(module),
    (error: Error) => crashed(error.message),
  );
  worker.onerror = (event) => crashed(event.message ?? '');
  worker.onmessage = async ({ data, ports }: MessageEvent<Reply | FilesWanted>) => {
    markStarted();
    if (data.type !== 'files') return receive(data);
    const { storedData } = await import('../storage/tau-files.ts');
    ports[0]!.postMessage(await storedData(data.domain));
  };
  return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};

export const engine = new Engine(connectWorker, { threads: navigator.hardwareConcurrency });
