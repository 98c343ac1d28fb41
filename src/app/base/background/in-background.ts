import { wrap, type Remote } from 'comlink';
import { RehearsalError } from '../../../core/problem.ts';
import type { Chores } from './background.worker.ts';
import './problem-transfer.ts';

/** Does work that grows with a user's data in a worker of its own, so that the page stays alive. */
export function offThread<Value>(
  work: (chores: Remote<Chores>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const worker = new Worker(new URL('./background.worker.ts', import.meta.url), { type: 'module', name: 'chores' });
  const interrupted = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new RehearsalError({ code: 'worker_lost', detail: message }));
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
  return Promise.race([work(wrap<Chores>(worker)), interrupted]).finally(() => worker.terminate());
}
