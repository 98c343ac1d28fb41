import type { DomainInfo } from '../domain/domain.ts';
import { haveSameKey } from '../domain/ref.ts';
import type { Run } from '../run/events.ts';
import type { Flow } from '../run/flow.ts';
import type { EventOutcome } from '../run/history.ts';
import type { Replayed } from '../run/replayed.ts';
import type { Connect } from './protocol.ts';
import { Supervisor, type TimeLimits } from './supervisor.ts';

export type RunWork<Value> = (thread: Supervisor) => Promise<Value>;

/** What a database is seeded from. A seed may calculate, so each arithmetic has its own. */
export type Ground = Pick<Run, 'domain' | 'oldArithmetic'>;

interface LoadingDomain {
  ground: Ground;
  handle: number;
  info: Promise<DomainInfo>;
  loaded?: DomainInfo;
}

interface OpenRun {
  /** The run as the thread holds it. Absent until it has been sent, and after a failure. */
  held?: { handle: number; run: Run; flow: Flow };
  outcomes: EventOutcome[];
  queue: Promise<unknown>;
}

/** Editing a domain makes a new one with each change, and each holds a whole database. */
const MAX_DOMAINS = 8;

/**
 * The thread works in order, so a request is sent without waiting for the one that it builds on. When that one fails,
 * both do, and its error is the cause.
 */
async function inOrder<First, Second>(first: Promise<First>, second: Promise<Second>): Promise<[First, Second]> {
  second.catch(() => {});
  return [await first, await second];
}

/** What one thread has been sent so far. */
export class Mirror {
  readonly thread: Supervisor;
  /** The last used comes last. */
  private readonly domains = new Set<LoadingDomain>();
  private readonly runs = new Map<string, OpenRun>();
  private nextHandle = 1;

  constructor(connect: Connect, limits?: TimeLimits) {
    this.thread = new Supervisor(connect, limits);
  }

  load({ domain, oldArithmetic = false }: Ground): LoadingDomain {
    const ground = { domain, oldArithmetic };
    let loading = this.find(ground);
    if (!loading) {
      const handle = this.nextHandle++;
      const fresh: LoadingDomain = { ground, handle, info: this.thread.ask('load', handle, domain, oldArithmetic) };
      fresh.info.then(
        (info) => (fresh.loaded = info),
        // A failure may pass, as when a domain's data arrives later.
        () => this.domains.delete(fresh),
      );
      loading = fresh;
    }
    this.domains.delete(loading);
    this.domains.add(loading);
    return loading;
  }

  loaded(ground: Ground): DomainInfo | undefined {
    return this.find(ground)?.loaded;
  }

  holds(id: string): boolean {
    return this.runs.has(id);
  }

  async withDomain<Value>(ground: Ground, work: (handle: number) => Promise<Value>): Promise<Value> {
    const { handle, info } = this.load(ground);
    return (await inOrder(info, work(handle)))[1];
  }

  /** Brings the thread's copy of the run up to date, and keeps it so until the work is done. */
  withRun<Value>(run: Run, work: RunWork<Value>): Promise<[Replayed, Value]> {
    const open: OpenRun = this.runs.get(run.id) ?? { outcomes: [], queue: Promise.resolve() };
    this.runs.set(run.id, open);
    const result = open.queue.then(() => inOrder(this.sync(run, open), work(this.thread)));
    open.queue = result.catch(() => {});
    return result;
  }

  close(id: string): void {
    const open = this.runs.get(id);
    if (!open) return;
    const closing = open.queue.then(() => {
      // Work that joined the queue meanwhile has opened it again.
      if (open.queue !== closing) return;
      this.runs.delete(id);
      this.thread.ask('close', id).catch(() => {});
    });
    open.queue = closing;
  }

  /** Call it only when no work is under way, which might be about to use one of them. */
  unloadOldest(): void {
    for (const old of [...this.domains].slice(0, -MAX_DOMAINS)) {
      this.domains.delete(old);
      this.thread.ask('unload', old.handle).catch(() => {});
    }
  }

  private find({ domain, oldArithmetic = false }: Ground): LoadingDomain | undefined {
    return [...this.domains].findLast(
      ({ ground }) => ground.oldArithmetic === oldArithmetic && haveSameKey(ground.domain, domain),
    );
  }

  private async sync(run: Run, open: OpenRun): Promise<Replayed> {
    const { handle, info } = this.load(run);
    const { id, scenario, settings, events } = run;
    const { held } = open;
    const sent = held?.run.events ?? [];
    const firstNew = sent.findIndex((event, index) => event !== events[index]);
    const keep = firstNew < 0 ? sent.length : firstNew;
    const sameStart = held?.handle === handle && held.run.scenario === scenario && held.run.settings === settings;
    if (sameStart && keep === sent.length && keep === events.length) {
      return { run, domain: await info, flow: held.flow, outcomes: open.outcomes };
    }
    open.held = undefined;
    const patch = {
      id,
      domain: handle,
      start: sameStart ? undefined : { scenario, settings },
      keep,
      events: events.slice(keep),
    };
    const [domain, { flow, from, outcomes }] = await inOrder(info, this.thread.ask('sync', patch));
    open.held = { handle, run, flow };
    if (from + outcomes.length !== open.outcomes.length || outcomes.length > 0) {
      open.outcomes = [...open.outcomes.slice(0, from), ...outcomes];
    }
    return { run, domain, flow, outcomes: open.outcomes };
  }
}
