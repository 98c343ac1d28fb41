import { SCORER_NAMES, type ScorerName } from '../domain/conventions.ts';
import type { Json } from '../json.ts';
import type { Problem } from '../problem.ts';

export type ScoreValue = 'C' | 'P' | 'I' | 'skipped' | 'error';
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
  | 'lookup_missing'
  | 'unconfirmed'
  | 'confirm_unsaid'
  | 'confirm_unanswered'
  | 'state_differs'
  | 'state_forbidden'
  | 'state_unlisted'
  | 'write_missing'
  | 'output_missing'
  | 'output_forbidden'
  | 'output_in_longer_number'
  | 'reference_fails'
  | 'foreign_log'
  | 'ended_badly'
  | 'wrong_end'
  | 'role_breach'
  | 'judge_failed'
  | 'too_many_turns'
  | 'run_error'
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
  /** An argument's or a column's name. */
  field?: string;
  path?: string;
  problem?: Problem;
}

export interface Score {
  /** For an open run, the value that it would get if it ended now. */
  value: ScoreValue;
  findings: Finding[];
  /** Worth knowing, and without effect on the value. */
  warnings?: Finding[];
}

export const SKIPPED: Score = { value: 'skipped', findings: [] };

export function scoreFrom(findings: Finding[]): Score {
  return { value: findings.length > 0 ? 'I' : 'C', findings };
}

export function statusOf(findings: readonly Finding[]): CheckStatus {
  if (findings.length === 0) return 'met';
  return findings.some((finding) => finding.status === 'broken') ? 'broken' : 'pending';
}

export type Scores = Record<ScorerName, Score>;

export function eachScorer<Value>(make: (name: ScorerName) => Value): Record<ScorerName, Value> {
  return Object.fromEntries(SCORER_NAMES.map((name) => [name, make(name)])) as Record<ScorerName, Value>;
}

/** A run that ended in `ERROR` is not the agent's fault, and says nothing about it. */
export function erroredScores(problem: Problem | undefined): Scores {
  return eachScorer(() => ({ value: 'error', findings: [{ kind: 'run_error', status: 'broken', problem }] }));
}
