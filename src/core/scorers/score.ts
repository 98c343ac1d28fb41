import type { Side } from '../domain/sides.ts';
import { own, type Json } from '../json.ts';
import type { Localized } from '../lang.ts';
import type { Problem } from '../problem.ts';
import type { ScoreValue } from '../run/events.ts';

export type { ScoreValue };
export type Verdict = 'pass' | 'fail' | 'error' | 'unscored';

/** `pending` could still be met; no continuation can mend what is `broken`. */
export type CheckStatus = 'met' | 'pending' | 'broken';

export type FindingKind =
  | 'call_missing'
  | 'call_extra'
  | 'call_out_of_order'
  | 'wrong_call'
  | 'argument_differs'
  | 'argument_extra'
  | 'call_forbidden'
  | 'call_not_allowed'
  | 'call_as_text'
  | 'arguments_refused'
  | 'too_many_calls'
  | 'too_many_tokens'
  | 'lookup_missing'
  | 'unconfirmed'
  | 'confirm_unsaid'
  | 'confirm_unanswered'
  | 'state_differs'
  | 'state_forbidden'
  | 'state_unlisted'
  | 'write_missing'
  /** `field` is the assertion's name, `expected` whether it should hold, and `actual` what it asserts: `{en, zh}`. */
  | 'assertion_unmet'
  | 'output_missing'
  | 'output_forbidden'
  | 'output_in_longer_number'
  | 'reference_fails'
  | 'foreign_log'
  | 'ended_badly'
  | 'wrong_end'
  /** A policy check is broken, or a criterion is not met. `field` is its id, and `actual` its sentence: text, or `{en, zh}`. */
  | 'policy_breach'
  | 'criterion_unmet'
  | 'role_breach'
  | 'judge_failed'
  | 'judge_awaited'
  | 'too_many_turns'
  | 'run_error'
  /** A scorer's own words, in `actual`: text, or `{en, zh}`. `field` is the scorer's name. */
  | 'custom';

/** One reason for a score, as data. A missing value is an absent key, which is not `null`. */
export interface Finding {
  kind: FindingKind;
  status: Exclude<CheckStatus, 'met'>;
  expected?: Json;
  actual?: Json;
  /** The value at the start of the run. */
  initial?: Json;
  /** The index of the event behind it, and of the call within that event. */
  event?: number;
  call?: number;
  tool?: string;
  /** Set where the call, or else the tool, is the customer's. */
  side?: Side;
  /** An argument's or a column's name. */
  field?: string;
  path?: string;
  /** The words of the event's message that show it, exactly as they stand there. */
  quote?: string;
  /** The judge's reason, where the finding is a model's opinion of a check or a criterion. */
  opinion?: string;
  problem?: Problem;
}

export interface Score {
  /** For an open run, the value that it would get if it ended now. */
  value: ScoreValue;
  findings: Finding[];
  /** Worth knowing, and without effect on the value. */
  warnings?: Finding[];
  /** What the judge or a program's own scorer said, whatever the value. */
  explanation?: string;
  /** The rules that this scorer could not check. */
  unchecked?: Unchecked[];
  /** What the judge said of each rule. `skipped` is "cannot tell". */
  answers?: { id: string; rule: Localized; value: ScoreValue; explanation?: string }[];
}

/** A rule that was not checked, and what checking it needs. */
export interface Unchecked {
  id: string;
  rule: Localized;
  needs: 'judge' | 'signedIn';
}

export const SKIPPED: Score = { value: 'skipped', findings: [] };

export function scoreFrom(findings: Finding[]): Score {
  return { value: findings.length > 0 ? 'I' : 'C', findings };
}

export function statusOf(findings: readonly Finding[]): CheckStatus {
  if (findings.length === 0) return 'met';
  return findings.some((finding) => finding.status === 'broken') ? 'broken' : 'pending';
}

/** By the scorer's name. The set of names is open, and one that is missing reads as skipped. */
export type Scores = Record<string, Score>;

export function scoreNamed(scores: Scores, name: string): Score {
  return own(scores, name) ?? SKIPPED;
}

export function valueNamed(values: Record<string, ScoreValue>, name: string): ScoreValue {
  return own(values, name) ?? SKIPPED.value;
}

export function mapScores<Value>(scores: Scores, make: (score: Score) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, make(score)]));
}

export function valuesOf(scores: Scores): Record<string, ScoreValue> {
  return mapScores(scores, ({ value }) => value);
}

/** A run that ended in `ERROR` is not the agent's fault, and says nothing about it. */
export function erroredScore(problem: Problem | undefined): Score {
  return { value: 'error', findings: [{ kind: 'run_error', status: 'broken', problem }] };
}

/** These lead every list of scorers. Any other follows them. */
export const LEADING_SCORERS = [
  'reward',
  'db_state_delta',
  'trajectory_match',
  'tool_call_match',
  'includes',
  'policy',
  'session_completion',
  'criteria',
  'role_adherence',
  'turn_efficiency',
];

/** The parts of a reward, where a scenario has them, stand right after it. */
const ORDER = LEADING_SCORERS.toSpliced(1, 0, 'end_state', 'assertions', 'actions_taken');

/** The names that some records of scores or values hold, each once, in the order in which they are shown. */
export function scorerNames(records: readonly object[]): string[] {
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);
  return [...ORDER.filter((name) => names.has(name)), ...[...names].filter((name) => !ORDER.includes(name)).sort()];
}

/** Why a run that has ended lacks its judge's answer. */
export type Judging = 'awaited' | 'failed';

/** What the scorers together make of a run. */
export interface Assessment {
  verdict: Verdict;
  /** The verdict by every check but the judge's. */
  verdictWithoutJudge: Verdict;
  /** Set when the run has ended and its judge has not answered. Where the judge decides, the run then does not pass. */
  judging?: Judging;
  scores: Scores;
  /** The names of the scorers that count towards the verdict. The others are advice. */
  deciders: string[];
  /** The findings behind the verdict, the most telling first. */
  causes: Finding[];
  /** The rules that no scorer could check, which a pass says nothing about. */
  unchecked: Unchecked[];
}
