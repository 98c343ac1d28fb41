// What release 0.2.0 stored, brought up to date. These run inside IndexedDB's upgrade, so they are synchronous. They also
// run before a file or a link is checked, so they pass on what they cannot read, for the schema to refuse.
import { isObject, type Json, type JsonObject } from '../core/json.ts';
import { LESSON_VERSION } from '../core/lesson/lesson.ts';
import type { ReportRow } from '../core/report/row.ts';
import type { Verdict } from '../core/scorers/score.ts';

/** What a domain's name meant in version 1, where no name meant the shop. */
export function domainFromVersion1(name: unknown = 'shop'): unknown {
  return name === 'shop' || name === 'library' ? `${name}@1` : name;
}

/** A scenario stays on the version of the built-in domain that it was written for. */
export function scenarioFromVersion1<Stored>(scenario: Stored): Stored {
  const written = scenario as Json;
  return isObject(written) ? { ...scenario, domain: domainFromVersion1(written.domain ?? undefined) } : scenario;
}

/** The content of a link to scenarios. */
export function sharedScenariosFromVersion1(content: Json): unknown {
  if (!isObject(content) || !Array.isArray(content.scenarios)) return content;
  return { ...content, scenarios: content.scenarios.map(scenarioFromVersion1) };
}

function eventFromVersion1(event: Json): unknown {
  if (!isObject(event)) return event;
  if (event.type === 'customer') return { ...event, calls: [] };
  if (event.type !== 'judge') return event;
  const { adheres, reason, problem, ...authored } = event;
  const head = { ...authored, type: 'score', source: 'judge' };
  if (adheres === undefined) return { ...head, scores: {}, problem: problem ?? { code: 'judge_unreadable' } };
  const value = typeof adheres === 'boolean' ? (adheres ? 'C' : 'I') : adheres;
  return { ...head, scores: { role_adherence: { value, ...(reason !== undefined && { explanation: reason }) } } };
}

/** The built-in domains give the same under either arithmetic, and a run that has not begun has no hash to keep. */
function needsOldArithmetic({ domain, events, claimedHash, hash }: Record<string, unknown>): boolean {
  return typeof domain !== 'string' && Boolean((Array.isArray(events) && events.length > 0) || claimedHash || hash);
}

/**
 * A run, with or without its domain: a judge's answer becomes a score event, a customer's message gains `calls`, and a
 * scenario on a built-in domain names its version.
 */
export function runFromVersion1<Stored extends object>(run: Stored): Stored {
  const { events, claimedHash, ...rest } = run as Partial<JsonObject>;
  const { domain, scenario } = rest;
  return {
    ...rest,
    ...(typeof domain === 'string' && { domain: domainFromVersion1(domain), scenario: scenarioFromVersion1(scenario) }),
    ...(needsOldArithmetic(run as Record<string, unknown>) && { oldArithmetic: true }),
    events: Array.isArray(events) ? events.map(eventFromVersion1) : events,
    ...(claimedHash !== undefined && claimedHash !== '' && { claimedHash }),
  } as Stored;
}

type RowOfVersion1 = Omit<ReportRow, 'verdictWithoutJudge' | 'unjudged'>;

/** The scorers that could pass a run alone. A row does not say whether its scenario expected an end. */
const CHECKS = ['reward', 'db_state_delta', 'trajectory_match', 'tool_call_match', 'includes'];

function verdictByChecks({ values }: RowOfVersion1): Verdict {
  const given = CHECKS.map((name) => values[name]);
  if (given.includes('I') || values.session_completion === 'I') return 'fail';
  if (given.includes('error')) return 'error';
  return given.includes('C') ? 'pass' : 'unscored';
}

/** A report's row: it gains the verdict without the judge, and says if the judge failed. */
export function rowFromVersion1(row: RowOfVersion1): ReportRow {
  const { hash, ...rest } = row;
  // In the tau-bench domains the judge was advice.
  const judgeDecided = row.end !== 'ERROR' && !/^tau-(airline|retail)\//.test(row.scenarioKey);
  const judged = judgeDecided ? row.values.role_adherence : undefined;
  return {
    ...rest,
    ...(hash && { hash }),
    verdictWithoutJudge: judged === 'I' || judged === 'error' ? verdictByChecks(row) : row.verdict,
    ...(judged === 'error' && { unjudged: 'failed' }),
    causes: row.causes.filter((key) => !key.startsWith('["judge_failed"')),
  };
}

function stepFromVersion1(step: Json): unknown {
  if (!isObject(step) || !isObject(step.start)) return step;
  const { scenario, change } = step.start;
  const byLang = (each: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(each).map(([lang, written]) => [lang, scenarioFromVersion1(written)]));
  const start = {
    ...step.start,
    ...(isObject(scenario) ? { scenario: byLang(scenario) } : { set: domainFromVersion1() }),
    ...(isObject(change) && 'domain' in change && { change: scenarioFromVersion1(change) }),
  };
  return { ...step, start };
}

/** A lesson stays on the domain that it was written for, and an id names a scenario of that version's set. */
export function lessonFromVersion1<Stored extends object>(lesson: Stored): Stored {
  const { steps } = lesson as Partial<JsonObject>;
  return { ...lesson, ...(Array.isArray(steps) && { steps: steps.map(stepFromVersion1) }), version: LESSON_VERSION };
}
