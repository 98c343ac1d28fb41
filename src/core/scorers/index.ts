import type { ScorerName } from '../domain/conventions.ts';
import type { ScoreContext, Scorer } from './context.ts';
import { dbStateDelta } from './db-state-delta.ts';
import { includes } from './includes.ts';
import { reward } from './reward.ts';
import { roleAdherence } from './role-adherence.ts';
import { eachScorer, erroredScores, type Scores, type Verdict } from './score.ts';
import { sessionCompletion } from './session-completion.ts';
import { toolCallMatch } from './tool-call-match.ts';
import { trajectoryMatch } from './trajectory.ts';
import { turnEfficiency } from './turn-efficiency.ts';
import { verdictOf } from './verdict.ts';

const SCORERS: Record<ScorerName, Scorer> = {
  reward,
  db_state_delta: dbStateDelta,
  trajectory_match: trajectoryMatch,
  tool_call_match: toolCallMatch,
  includes,
  session_completion: sessionCompletion,
  role_adherence: roleAdherence,
  turn_efficiency: turnEfficiency,
};

export function scoreAll(context: ScoreContext): { scores: Scores; verdict: Verdict } {
  const { flow, domain, scenario } = context;
  const scores = flow.end === 'ERROR' ? erroredScores(flow.problem) : eachScorer((name) => SCORERS[name](context));
  return { scores, verdict: verdictOf(scores, domain.conventions.deciders, scenario) };
}
