import type { End } from '../domain/ends.ts';
import type { Problem } from '../problem.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import { erroredScores, type Finding, type Scores, type ScoreValue, type Verdict } from './score.ts';

/** What a run comes to. Until it has an `end`, the scores and the verdict are those that it would get now. */
export interface RunResult {
  end?: End;
  /** Why it ended in `ERROR`. */
  problem?: Problem;
  turns: number;
  /** Empty for a run that could not be replayed at all. */
  hash: string;
  verdict: Verdict;
  scores: Scores;
  /** The findings behind the verdict, the most telling first. */
  causes: Finding[];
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
  const scores = erroredScores(problem);
  const modes = eachMode((): ScoreValue => 'error');
  const causes = scores.reward.findings;
  return { end: 'ERROR', problem, turns: 0, hash: '', verdict: 'error', scores, causes, modes, mismatches: 0, late: 0 };
}
