import { descend, parsePath } from '../database/path.ts';
import { checksFor } from '../domain/checks.ts';
import type { DomainInfo } from '../domain/domain.ts';
import { ENDS } from '../domain/ends.ts';
import { toolsOf } from '../domain/sides.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { nearest } from '../nearest.ts';
import { PROBLEM_CODES, type Problem } from '../problem.ts';
import { SCORE_VALUES } from '../run/events.ts';
import { isTest, matches } from '../scenario/match.ts';
import { MODES, type Scenario } from '../scenario/scenario.ts';
import { LEADING_SCORERS, type FindingKind } from '../scorers/score.ts';
import type { Field } from '../shape.ts';
import type { LessonStep } from './lesson.ts';

const segmentsOf = (path: string): string[] => parsePath(path) ?? [path];

/** One part of a goal that the facts do not meet. `fact` is the first name in its path. */
export interface Miss {
  path: string;
  fact: string;
  wanted: Json;
  found: Json | undefined;
}

/** In the goal's order. With none, the goal is met. */
export function missesOf(goal: JsonObject, facts: JsonObject): Miss[] {
  return Object.entries(goal).flatMap(([path, wanted]) => {
    const segments = segmentsOf(path);
    const found = descend(facts, segments);
    return matches(wanted, found) ? [] : [{ path, fact: segments[0]!, wanted, found }];
  });
}

const FINDING_KINDS = Object.keys({
  call_missing: 1,
  call_extra: 1,
  call_out_of_order: 1,
  wrong_call: 1,
  argument_differs: 1,
  argument_extra: 1,
  call_forbidden: 1,
  call_not_allowed: 1,
  call_as_text: 1,
  arguments_refused: 1,
  too_many_calls: 1,
  too_many_tokens: 1,
  lookup_missing: 1,
  unconfirmed: 1,
  confirm_unsaid: 1,
  confirm_unanswered: 1,
  state_differs: 1,
  state_forbidden: 1,
  state_unlisted: 1,
  write_missing: 1,
  assertion_unmet: 1,
  output_missing: 1,
  output_forbidden: 1,
  output_in_longer_number: 1,
  reference_fails: 1,
  foreign_log: 1,
  ended_badly: 1,
  wrong_end: 1,
  policy_breach: 1,
  criterion_unmet: 1,
  role_breach: 1,
  judge_failed: 1,
  judge_awaited: 1,
  too_many_turns: 1,
  run_error: 1,
  custom: 1,
} satisfies Record<FindingKind, 1>);

/** What a fact can be: any value of a type, one of some values, a list of them, or further facts by name. */
type Range =
  | 'number'
  | 'boolean'
  | 'string'
  | { oneOf: readonly (string | null)[] }
  | { listOf: readonly string[] }
  | { parts: Record<string, Range> };

/** What a step's run is made of. */
export interface Setting {
  scenario: Scenario;
  domain: DomainInfo;
  agent: string;
  customer: string;
}

const partsOf = (names: readonly string[], range: Range): Range => ({
  parts: Object.fromEntries(names.map((name) => [name, range])),
});

function rangesIn({ scenario, domain, agent, customer }: Setting): Range {
  const parts: Record<string, Range> = {
    end: { oneOf: [...ENDS, null] },
    verdict: { oneOf: ['pass', 'fail', 'error', 'unscored', null] },
    turns: 'number',
    scores: partsOf([...LEADING_SCORERS, 'limits'], { oneOf: SCORE_VALUES }),
    modes: partsOf(MODES, { oneOf: SCORE_VALUES }),
    findings: { listOf: FINDING_KINDS },
    breaches: { listOf: checksFor(domain, scenario).map(({ id }) => id) },
    calls: { listOf: toolsOf(domain, 'agent').map(({ name }) => name) },
    customerCalls: { listOf: toolsOf(domain, 'customer').map(({ name }) => name) },
    changedRows: 'number',
    agents: { listOf: [...new Set(['person', agent])] },
    customers: { listOf: [...new Set(['person', customer])] },
    judges: { listOf: ['person'] },
    shownMode: { oneOf: [...MODES, null] },
    selected: { parts: { kind: { oneOf: FINDING_KINDS }, path: 'string', event: 'number', call: 'number' } },
    hash: partsOf(['equal', 'keysMoved', 'numberChanged', 'arrayReversed', 'valuesKept'], 'boolean'),
    trials: partsOf(['count', 'everyTime', 'atLeastOnce'], 'number'),
    strength: { parts: { problems: { listOf: PROBLEM_CODES }, hasReference: 'boolean' } },
  };
  return { parts };
}

/** The facts that only an aid gives. */
const AID_OF: Record<string, LessonStep['aid']> = {
  hash: 'hash',
  trials: 'trials',
  strength: 'editor',
  judges: 'judge',
};
const VALUES_LISTED = 10;

function partProblems(range: Range, [name, ...rest]: string[], pattern: Json): Problem[] {
  if (name === undefined) return patternProblems(range, pattern);
  if (typeof range === 'object' && 'listOf' in range && /^\d+$/.test(name))
    return partProblems({ oneOf: range.listOf }, rest, pattern);
  const parts = typeof range === 'object' && 'parts' in range ? range.parts : {};
  return Object.hasOwn(parts, name)
    ? partProblems(parts[name]!, rest, pattern)
    : [{ code: 'unknown_key', name, nearest: nearest(name, Object.keys(parts)) }];
}

function testProblems(range: Range, test: string, operand: Json): Problem[] {
  const isList = typeof range === 'object' && 'listOf' in range;
  if (test === '$not' || test === '$unordered' || test === '$partial') return patternProblems(range, operand);
  if (test === '$oneOf') return [operand].flat().flatMap((option) => patternProblems(range, option));
  if (test === '$exists') return [];
  if (test === '$contains' && isList) return patternProblems({ oneOf: range.listOf }, operand);
  const isText = range === 'string' || (typeof range === 'object' && 'oneOf' in range);
  const fits = test === '$contains' || test === '$regex' ? isText : range === 'number';
  return fits ? [] : [{ code: 'bad_value', name: test }];
}

function patternProblems(range: Range, pattern: Json): Problem[] {
  if (isTest(pattern)) return Object.entries(pattern).flatMap(([test, operand]) => testProblems(range, test, operand));
  if (typeof range === 'string') return typeof pattern === range ? [] : [{ code: 'wrong_type', detail: range }];
  if ('parts' in range) {
    if (!isObject(pattern)) return [{ code: 'wrong_type', detail: 'object' }];
    return Object.entries(pattern as JsonObject).flatMap(([name, part]) => partProblems(range, [name], part));
  }
  if ('listOf' in range) {
    if (!Array.isArray(pattern)) return [{ code: 'wrong_type', detail: 'array' }];
    return pattern.flatMap((element) => patternProblems({ oneOf: range.listOf }, element));
  }
  if (range.oneOf.some((value) => value === pattern)) return [];
  const names = range.oneOf.filter((value) => value !== null);
  const detail = names.length <= VALUES_LISTED ? names.join(', ') : undefined;
  return [{ code: 'bad_value', name: JSON.stringify(pattern), nearest: nearest(String(pattern), names), detail }];
}

/** The facts and values in a step's goal that its run can never have. Fields are within the step. */
export function goalProblems({ goal, aid, hints = {} }: LessonStep, setting: Setting): Problem[] {
  const ranges = rangesIn(setting);
  const paths = Object.keys(goal);
  const ofGoal = Object.entries(goal).flatMap(([path, pattern]) => {
    const segments = segmentsOf(path);
    const needed = AID_OF[segments[0]!];
    const field: Field = ['goal', path];
    const problems: Problem[] =
      needed && needed !== aid
        ? [{ code: 'missing_key', name: `"aid": "${needed}"` }]
        : partProblems(ranges, segments, pattern);
    return problems.map((problem) => ({ ...problem, field }));
  });
  const ofHints = Object.keys(hints)
    .filter((name) => !paths.includes(name))
    .map((name): Problem => ({ code: 'unknown_key', name, nearest: nearest(name, paths), field: ['hints', name] }));
  return [...ofGoal, ...ofHints];
}
