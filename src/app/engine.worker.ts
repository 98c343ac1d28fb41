import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import type { Request } from '../core/engine/protocol.ts';
import { serve } from '../core/engine/serve.ts';
import { loadSqlite } from '../core/world/database.ts';
import { domainFinder, type ReadTauFiles } from '../domains/find.ts';
import type { FilesWanted } from './engine.ts';

const askForFiles: ReadTauFiles = (domain) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    postMessage({ type: 'files', domain } satisfies FilesWanted, { transfer: [port2] });
  });

// Unhandled, a failed download would go unnoticed; reported, it gets this worker replaced.
loadSqlite(wasmUrl).catch(reportError);
const answer = serve(domainFinder(askForFiles), (reply) => postMessage(reply));
onmessage = ({ data }: MessageEvent<Request>) => answer(data);
