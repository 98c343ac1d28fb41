import * as z from 'zod/mini';
import type { Call } from '../core/domain/call.ts';
import type { Conventions } from '../core/domain/conventions.ts';
import type { DomainRef } from '../core/domain/domain.ts';
import { domainSchema } from '../core/domain/schema.ts';
import type { DomainSource } from '../core/domain/source.ts';
import { isObject, nestsDeeperThan, tryParseJson, type Json, type JsonObject } from '../core/json.ts';
import type { Lesson } from '../core/lesson/lesson.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError } from '../core/problem.ts';
import { isMessage, newId, type Author, type Run, type RunEvent } from '../core/run/events.ts';
import type { Outcome } from '../core/run/played-call.ts';
import type { Replayed } from '../core/run/replayed.ts';
import { domainRefSchema, runSchema } from '../core/run/schema.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { scenarioSchema } from '../core/scenario/schema.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { pinDomain } from '../domains/names.ts';
import { readLesson } from './lesson-file.ts';
import { formatLink, LINK_VERSION, type LinkAddress, type LinkFocus } from './link-address.ts';
import { pack, unpack } from './link-codec.ts';
import { withoutOpaque } from './run-file.ts';
import { runFromVersion1, sharedScenariosFromVersion1 } from './version-1.ts';

// In a link a message is `{customer: text}` or `{agent: text}`, with `by` only where its role changes hands.
// Arguments are objects where that loses nothing, since they then compress against the scenario's.

const sameAuthor = (a: Author, b: Author): boolean => a.kind === b.kind && a.name === b.name;

/** A logged result is shared only if a score needs it. Of one that merely differs from the replay's, a reader learns just that. */
function sharedResult({ recorded }: Call, outcome: Outcome | undefined, conventions: Conventions): string | undefined {
  if (conventions.results === 'recorded' || (conventions.foreignLog === 'error' && outcome?.foreign)) return recorded;
  return outcome?.mismatch ? '…' : undefined;
}

function packCall({ args, ...call }: Call): object {
  const parsed = tryParseJson(args);
  const isPlain = isObject(parsed) && !nestsDeeperThan(parsed, LIMITS.jsonDepth) && JSON.stringify(parsed) === args;
  return { ...call, args: isPlain ? parsed : args };
}

function packEvents({ run, domain, outcomes }: Replayed): object[] {
  const authors = { customer: run.settings.customer, agent: run.settings.agent };
  return run.events.map(withoutOpaque).map((event: RunEvent, index) => {
    if (!isMessage(event)) return event;
    const { type, text, by, ...rest } = event;
    const changedHands = !sameAuthor(by, authors[type]);
    authors[type] = by;
    const calls = event.calls.map((call, position) =>
      packCall({ ...call, recorded: sharedResult(call, outcomes[index]?.calls[position], domain.conventions) }),
    );
    return { [type]: text, ...rest, by: changedHands ? by : undefined, calls: calls.length > 0 ? calls : undefined };
  });
}

function unpackEvents({ events, settings }: JsonObject): Json | undefined {
  if (!Array.isArray(events) || !isObject(settings)) return events;
  const authors = { customer: settings.customer ?? null, agent: settings.agent ?? null };
  return events.map((event) => {
    if (!isObject(event) || 'type' in event) return event;
    const type = 'customer' in event ? 'customer' : 'agent';
    authors[type] = event.by ?? authors[type];
    const calls = [event.calls ?? []]
      .flat()
      .map((call) => (isObject(call) && isObject(call.args) ? { ...call, args: JSON.stringify(call.args) } : call));
    return { ...event, type, text: event[type] ?? null, by: authors[type], calls };
  });
}

/** `hash` is the run's final one. A run that came with a claim of its own passes that on, so sharing cannot launder it. */
export function runLink(base: string, replayed: Replayed, hash: string, focus?: LinkFocus): string {
  const { id, claimedHash, domain, date, suite, ...run } = replayed.run;
  const content = { ...run, domain: pinDomain(domain), events: packEvents(replayed), hash: claimedHash ?? hash };
  return formatLink(base, 'run', pack(content), focus);
}

export interface SharedScenarios {
  scenarios: Scenario[];
  /** The first scenario's. */
  domain: DomainRef;
  /** The user's own domains that later scenarios need. */
  others?: DomainSource[];
}

/** `domains` are those that the scenarios name, in the order of their first use. */
export function scenarioLink(base: string, scenarios: Scenario[], [first, ...later]: DomainRef[]): string {
  const others = later.filter((domain) => typeof domain !== 'string');
  const content: SharedScenarios = { scenarios, domain: pinDomain(first!), ...(others.length > 0 && { others }) };
  return formatLink(base, 'scenario', pack(content));
}

export function lessonLink(base: string, lesson: Lesson): string {
  return formatLink(base, 'lesson', pack(lesson));
}

/** What a link holds, once `read` has checked it. */
function openLink<Value>({ version, payload }: LinkAddress, read: (content: Json) => Parsed<Value>): Value {
  if (version === '') throw new RehearsalError({ code: 'link_incomplete' });
  if (version !== '1' && version !== String(LINK_VERSION))
    throw new RehearsalError({ code: 'newer_version', name: version });
  const { value, problems } = read(unpack(payload));
  if (problems) throw new RehearsalError(problems[0]!);
  return value;
}

export function openRunLink(address: LinkAddress): Run {
  const { date, suite, ...run } = openLink(address, (content) => {
    if (!isObject(content)) return parseShape(runSchema, content);
    const unpacked = { ...content, events: unpackEvents(content), claimedHash: content.hash };
    return parseShape(runSchema, address.version === '1' ? runFromVersion1(unpacked) : unpacked);
  });
  return { ...run, id: newId() };
}

export function openScenarioLink(address: LinkAddress): SharedScenarios {
  const schema = z.object({
    scenarios: z.array(scenarioSchema).check(z.minLength(1)),
    domain: domainRefSchema,
    others: z.optional(z.array(domainSchema)),
  });
  return openLink(address, (content) =>
    parseShape(schema, address.version === '1' ? sharedScenariosFromVersion1(content) : content),
  );
}

export function openLessonLink(address: LinkAddress): Lesson {
  return openLink(address, readLesson);
}
