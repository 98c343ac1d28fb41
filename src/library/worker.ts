import { parentPort, workerData } from 'node:worker_threads';
import { serve } from '../core/engine/serve.ts';
import { loadSqlite } from '../core/database/database.ts';
import { loadSha256 } from '../core/database/hasher.ts';
import { domainFinder } from '../domains/find.ts';
import type { ThreadOptions } from './engine.ts';
import { tauFolder } from './tau-folder.ts';

const { tauData, v8Flags } = workerData as ThreadOptions;

// Never a top-level await: V8 aborts the whole process if a thread is ended inside one.
void loadSha256().then(() => {
  // Not sooner: the flags are for SQLite alone, and once one has changed Node compiles each of its own modules afresh.
  if (v8Flags) process.getBuiltinModule('node:v8').setFlagsFromString(v8Flags);
  void loadSqlite();
  parentPort!.on(
    'message',
    serve(domainFinder(tauFolder(tauData)), (reply) => parentPort!.postMessage(reply)),
  );
});
