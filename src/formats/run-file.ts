import { domainKey } from '../core/engine/session.ts';
import { asText, isObject, type JsonObject } from '../core/json.ts';
import type { DomainRef } from '../core/domain/domain.ts';
import { newId, type Run, type RunEvent } from '../core/run/events.ts';
import type { RunResult } from '../core/run/result.ts';
import { runSchema } from '../core/run/schema.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { pinDomain } from '../domains/names.ts';

export const RUN_FORMAT = 'rehearsal-run';
const VERSION = 1;
/** Stands for a user's domain that an earlier line of the same file holds. */
const SAME_AS = 'sameAs';

/** What a provider wants back is for that provider alone. */
export function withoutOpaque(event: RunEvent): RunEvent {
  if (event.type !== 'agent') return event;
  const { opaque, ...rest } = event;
  return rest;
}

/** Gives a function that writes one line of a file of runs. The verdict is there for people and `grep`; reading ignores it. */
export function runWriter(): (run: Run, result: Pick<RunResult, 'hash' | 'verdict' | 'end'>) => string {
  const firstWithDomain = new Map<string, string>();
  return ({ claimedHash, ...run }, { hash, verdict, end }) => {
    const holder = typeof run.domain === 'string' ? undefined : firstWithDomain.get(domainKey(run.domain));
    if (!holder) firstWithDomain.set(domainKey(run.domain), run.id);
    const domain = holder ? { [SAME_AS]: holder } : pinDomain(run.domain);
    const head = {
      format: RUN_FORMAT,
      version: VERSION,
      verdict: end && verdict,
      hash: claimedHash ?? (hash || undefined),
    };
    return `${JSON.stringify({ ...head, ...run, domain, events: run.events.map(withoutOpaque) })}\n`;
  };
}

/** Gives a function that reads the records of one file, in order. Each run gets a new id, so it overwrites nothing. */
export function runReader(): (record: JsonObject) => Parsed<Run> {
  const domains = new Map<unknown, DomainRef>();
  return (record) => {
    if (record.version !== VERSION) {
      return { problems: [{ code: 'newer_version', name: asText(record.version), field: ['version'] }] };
    }
    const shared =
      isObject(record.domain) && SAME_AS in record.domain ? domains.get(record.domain[SAME_AS]) : undefined;
    const parsed = parseShape(runSchema, { ...record, claimedHash: record.hash, ...(shared && { domain: '' }) });
    if (parsed.problems) return parsed;
    const domain = shared ?? parsed.value.domain;
    domains.set(record.id, domain);
    return { value: { ...parsed.value, domain, id: newId() } };
  };
}
