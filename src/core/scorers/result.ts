import type { End } from '../domain/ends.ts';
import type { Problem } from '../problem.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import { erroredScore, LEADING_SCORERS, type ScoreValue, type Assessment } from './score.ts';

/** What a run comes to. Until it has an `end`, the scores and the verdict are those that it would get now. */
export interface RunResult extends Assessment {
  end?: End;
  /** Why it ended in `ERROR`. */
  problem?: Problem;
  turns: number;
  /** Absent for a run that could not be replayed at all. */
  hash?: string;
  /** What `trajectory_match` would give under each mode. */
  modes: Record<Mode, ScoreValue>;
  /** Calls whose logged result differs from the replay's. */
  mismatches: number;
  /** Messages that came after the end, or whose calls did, and were not run. */
  late: number;
}

/** The conversation has nearly filled the model's context window. */
export interface ContextWarning {
  tokens: number;
  window: number;
}

export function erroredResult(problem: Problem): RunResult {
  const score = erroredScore(problem);
  return {
    end: 'ERROR',
    problem,
    turns: 0,
    verdict: 'error',
    verdictWithoutJudge: 'error',
    scores: Object.fromEntries(LEADING_SCORERS.map((name) => [name, score])),
    deciders: [],
    causes: score.findings,
    unchecked: [],
    modes: eachMode((): ScoreValue => 'error'),
    mismatches: 0,
    late: 0,
  };
}
