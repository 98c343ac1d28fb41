import { Engine } from '../core/engine/engine.ts';
import type { Connect } from '../core/engine/protocol.ts';

/** The build puts the worker beside the file that this one becomes. */
const WORKER_FILE = './worker.js';

/** Asking the system takes longer than most requests do, so a reading serves for this long. */
const READING_MS = 20;
let reading = { at: -Infinity, ms: 0 };

/** The whole process's, since Node 20 does not tell one thread's. */
function cpuMs(): number {
  if (performance.now() - reading.at < READING_MS) return reading.ms;
  const { user, system } = process.cpuUsage();
  reading = { at: performance.now(), ms: (user + system) / 1000 };
  return reading.ms;
}

export interface ThreadOptions {
  tauData?: string;
  /** They hold for the whole process, so only a command sets them. */
  v8Flags?: string;
}

/** An engine on threads of its own, so that SQL which hangs can be stopped. Call `dispose` when done. */
export function threadEngine(workerData: ThreadOptions = {}): Engine {
  const connect: Connect = (receive, crashed) => {
    // Not imported, so that the library also loads where there is no Node.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { workerData, execArgv: [] });
    worker.on('message', receive).on('error', (error) => crashed(error.message));
    return { send: (request) => worker.postMessage(request), terminate: () => void worker.terminate(), cpuMs };
  };
  return new Engine(connect, { threads: process.getBuiltinModule('node:os').availableParallelism() });
}
