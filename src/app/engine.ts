import { Engine } from '../core/engine/engine.ts';
import type { Connect, Reply } from '../core/engine/protocol.ts';
import type { TauDomainName } from '../domains/tau/data.ts';

/** The worker asks for stored data, since only this thread holds what could not be saved. */
export interface FilesWanted {
  type: 'files';
  domain: TauDomainName;
}

export const connectWorker: Connect = (receive, crashed) => {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module', name: 'engine' });
  worker.onerror = (event) => crashed(event.message ?? '');
  worker.onmessage = async ({ data, ports }: MessageEvent<Reply | FilesWanted>) => {
    if (data.type !== 'files') return receive(data);
    const { read } = await import('./storage/database.ts');
    ports[0]!.postMessage((await read('files', data.domain)) ?? {});
  };
  return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};

export const engine = new Engine(connectWorker);
