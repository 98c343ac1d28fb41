import type { Request } from '../../../core/engine/protocol.ts';
import { serve } from '../../../core/engine/serve.ts';
import { loadSqlite } from '../../../core/database/database.ts';
import { domainFinder, type ReadTauFiles } from '../../../domains/find.ts';
import type { FilesWanted } from './engine.ts';

const askForFiles: ReadTauFiles = (domain) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    postMessage({ type: 'files', domain } satisfies FilesWanted, { transfer: [port2] });
  });

const answer = serve(domainFinder(askForFiles), (reply) => postMessage(reply));
const compiled = new Promise<WebAssembly.Module>((resolve) => {
  onmessage = ({ data }: MessageEvent<Request | WebAssembly.Module>) =>
    'ticket' in data ? answer(data) : resolve(data);
});

// Unhandled, a failure would go unnoticed; reported, it gets this worker replaced.
loadSqlite({
  instantiateWasm(imports, done) {
    compiled.then((module) => done(new WebAssembly.Instance(module, imports))).catch(reportError);
    return undefined;
  },
}).catch(reportError);
