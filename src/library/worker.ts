import { parentPort, workerData } from 'node:worker_threads';
import { serve } from '../core/engine/serve.ts';
import { loadSqlite } from '../core/database/database.ts';
import { domainFinder } from '../domains/find.ts';
import { tauFolder } from './tau-folder.ts';

void loadSqlite();
parentPort!.on(
  'message',
  serve(domainFinder(tauFolder(workerData.tauData)), (reply) => parentPort!.postMessage(reply)),
);
