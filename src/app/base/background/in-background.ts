import { wrap, type Remote } from 'comlink';
import { RehearsalError } from '../../../core/problem.ts';
import type { Background } from './background.worker.ts';
import './problem-transfer.ts';

/** Does work that grows with a user's data in a worker of its own, so that the page stays alive. */
export function inBackground<Value>(
  work: (worker: Remote<Background>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const thread = new Worker(new URL('./background.worker.ts', import.meta.url), { type: 'module', name: 'background' });
  const interrupted = new Promise<never>((_, reject) => {
    thread.onerror = ({ message }) => reject(new RehearsalError({ code: 'worker_lost', detail: message }));
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
  return Promise.race([work(wrap<Background>(thread)), interrupted]).finally(() => thread.terminate());
}
