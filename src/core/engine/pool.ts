import { rowsIn } from '../database/types.ts';
import type { DomainInfo } from '../domain/domain.ts';
import type { Ground } from './mirror.ts';
import { Thread } from './thread.ts';
import type { Connect } from './protocol.ts';
import type { TimeLimits } from './supervisor.ts';

export interface PoolOptions {
  /** The most threads to use. By default one. */
  threads?: number;
  /** How long work must have queued without a break before another thread is worth its start. */
  patienceMs?: number;
  limits?: TimeLimits;
}

const MOST_THREADS = 8;
const PATIENCE_MS = 150;
/** Each thread has its own copy of a domain, so a large one gets fewer. */
const ROWS_IN_ALL = 1_000_000;
/** The further threads are ended after this long with no work. */
const LINGER_MS = 10_000;

const mostThreadsFor = ({ tables }: DomainInfo): number => Math.max(1, Math.floor(ROWS_IN_ALL / rowsIn(tables)));

/** An engine's threads. It begins with one, and gives a domain to one more whenever its work keeps queueing. */
export class Pool {
  readonly first: Thread;
  readonly size: number;
  private readonly threads: Thread[];
  private readonly patienceMs: number;
  private queuedSince: number | undefined;
  private linger: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect, { threads = 1, patienceMs = PATIENCE_MS, limits }: PoolOptions) {
    this.size = Math.max(1, Math.min(threads, MOST_THREADS));
    this.patienceMs = patienceMs;
    // A thread starts on its first request.
    this.threads = Array.from({ length: this.size }, () => new Thread(connect, limits));
    this.first = this.threads[0]!;
  }

  holderOf(id: string): Thread | undefined {
    return this.threads.find((thread) => thread.mirror?.holds(id));
  }

  /** The least busy of the threads that have this domain. Nothing waits for a thread that is still loading it. */
  freest(ground: Ground): Thread {
    const ready = this.threads.filter((thread) => thread === this.first || thread.mirror?.loaded(ground));
    const freest = ready.reduce((best, thread) => (thread.underWay < best.underWay ? thread : best));
    const domain = this.first.mirror?.loaded(ground);
    const hadBreak = ready.some(({ underWay, idleAt }) => underWay === 0 || idleAt > (this.queuedSince ?? Infinity));
    if (hadBreak || !domain) this.queuedSince = undefined;
    else if (performance.now() - (this.queuedSince ??= performance.now()) >= this.patienceMs) {
      this.queuedSince = undefined;
      if (ready.length < mostThreadsFor(domain)) this.recruit(ground, ready);
    }
    return freest;
  }

  /** Every thread that this domain may have, for work that is known to be long. */
  allFor(domain: DomainInfo): Thread[] {
    this.dismissIdle();
    return this.threads.slice(0, mostThreadsFor(domain));
  }

  dispose(): void {
    clearTimeout(this.linger);
    for (const thread of this.threads) thread.dispose();
  }

  private recruit(ground: Ground, ready: Thread[]): void {
    const next = this.threads.find((thread) => !ready.includes(thread));
    if (!next || next.underWay > 0) return;
    // The others go on without it if it cannot start.
    next.attempt((mirror) => mirror.load(ground).info).catch(() => {});
    this.dismissIdle();
  }

  /** A run that was open on a dismissed thread is rebuilt on another. */
  private dismissIdle(): void {
    const further = this.threads.slice(1);
    const served = further.map((thread) => thread.served);
    clearTimeout(this.linger);
    this.linger = setTimeout(() => {
      const idle = further.filter((thread, at) => thread.underWay === 0 && thread.served === served[at]);
      for (const thread of idle) thread.dispose();
      if (idle.length < further.length) this.dismissIdle();
    }, LINGER_MS);
  }
}
