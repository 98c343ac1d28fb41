import type { DomainRef } from '../core/domain/domain.ts';
import { domainKey } from '../core/domain/ref.ts';
import { asText, isObject, type JsonObject } from '../core/json.ts';
import { newId, type Run, type RunEvent } from '../core/run/events.ts';
import type { RunResult } from '../core/scorers/result.ts';
import { domainRefSchema, runSchema } from '../core/run/schema.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { pinDomain } from '../domains/names.ts';
import { runFromVersion1 } from './version-1.ts';
import { upToDate } from './versioned.ts';

export const RUN_FORMAT = 'rehearsal-run';
export const RUN_VERSION = 2;
/** Stands for a user's domain that an earlier line of the same file holds. */
const SAME_AS = 'sameAs';

/** What a provider wants back is for that provider alone, and a model's reasoning stays on the device. */
export function withoutOpaque(event: RunEvent): RunEvent {
  if (event.type === 'customer') {
    const { opaque, ...rest } = event;
    return rest;
  }
  if (event.type !== 'agent') return event;
  const { opaque, reasoning, ...rest } = event;
  return rest;
}

export type Standing = Pick<RunResult, 'hash' | 'verdict' | 'end' | 'judging'>;

/** A line takes the place of an earlier one of its id that was unfinished, errored or without the judge's answer. */
export function runTies({ format, id, verdict, judging }: JsonObject): { offers?: string; takes?: string } {
  if (format !== RUN_FORMAT || typeof id !== 'string') return {};
  const key = `run ${id}`;
  return { takes: key, offers: !verdict || verdict === 'error' || judging ? key : undefined };
}

/**
 * Gives a function that writes one line of a file of runs. The verdict is there for people and `grep`; reading only
 * learns from it whether a later line may supersede this one. A run that has not been played needs no result.
 */
export function runWriter(): (run: Run, result?: Standing) => string {
  const firstWithDomain = new Map<string, string>();
  return ({ claimedHash, ...run }, result) => {
    const holder = typeof run.domain === 'string' ? undefined : firstWithDomain.get(domainKey(run.domain));
    if (!holder) firstWithDomain.set(domainKey(run.domain), run.id);
    const domain = holder ? { [SAME_AS]: holder } : pinDomain(run.domain);
    const head = {
      format: RUN_FORMAT,
      version: RUN_VERSION,
      verdict: result?.end && result.verdict,
      judging: result?.end && result.judging,
      hash: claimedHash ?? result?.hash,
    };
    return `${JSON.stringify({ ...head, ...run, domain, events: run.events.map(withoutOpaque) })}\n`;
  };
}

/** Gives a function that reads the records of one file, in order. Each run gets a new id, so it overwrites nothing. */
export function runReader(): (record: JsonObject) => Parsed<Run> {
  const domains = new Map<unknown, DomainRef>();
  const distinct = new Map<string, DomainRef>();
  const domainOf = ({ domain }: JsonObject): Parsed<DomainRef> => {
    const holder = isObject(domain) ? domain[SAME_AS] : undefined;
    if (holder === undefined) return parseShape(domainRefSchema, domain, ['domain']);
    const value = domains.get(holder);
    return value ? { value } : { problems: [{ code: 'domain_elsewhere', name: asText(holder), field: ['domain'] }] };
  };
  return (given) => {
    const { value: record, problems } = upToDate(given, RUN_VERSION, runFromVersion1);
    if (problems) return { problems };
    // Read apart from the rest, so that a fault in one run does not take the domain from the later ones.
    const domain = domainOf(record);
    if (domain.problems) return domain;
    const key = domainKey(domain.value);
    const shared = distinct.get(key) ?? domain.value;
    distinct.set(key, shared);
    if (typeof shared === 'object') domains.set(record.id, shared);
    const parsed = parseShape(runSchema, { ...record, claimedHash: record.hash, domain: '' });
    return parsed.problems ? parsed : { value: { ...parsed.value, domain: shared, id: newId() } };
  };
}
