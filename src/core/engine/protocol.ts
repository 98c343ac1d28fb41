import type { Problem } from '../problem.ts';
import type { CallPlace } from '../run/played-call.ts';
import type { Host } from './host.ts';

export type Method = keyof Host;

export interface Request {
  ticket: number;
  method: Method;
  args: unknown[];
}

/** SQL work has begun, and the thread will be silent until it ends. */
export interface Busy {
  work: 'seed' | 'call' | 'query';
  /** Set when the work is one of a run's own calls. */
  place?: CallPlace;
  /** How many rows the domain's seed has. A call may change them all, so it gets time for them. */
  rows?: number;
}

export type Reply = { ticket: number } & (
  | { type: 'busy'; busy: Busy }
  | { type: 'idle' }
  | { type: 'value'; value: unknown }
  | { type: 'problem'; problem: Problem }
);

export interface Port {
  send(request: Request): void;
  terminate(): void;
  /** Processor time so far, where it can be known. A thread that waits its turn on a busy machine uses none. */
  cpuMs?(): number;
}

/** Starts a thread that answers with `serve`: a Web Worker, a worker thread, or the caller's own. */
export type Connect = (receive: (reply: Reply) => void, crashed: (detail: string) => void) => Port;
