import type { JsonObject } from '../core/json.ts';
import { toProblem } from '../core/problem.ts';
import { SCORE_VALUES, type Run, type ScoreValue, type StoredScore } from '../core/run/events.ts';
import type { Message } from '../core/run/players.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import type { RunResult } from '../core/scorers/result.ts';

export interface BuiltInScorer {
  builtIn: string;
  /** For scenarios that set none. */
  targetTurns?: number;
  /** The judge's. */
  model?: string;
}

export interface ScorerInput {
  scenario: Scenario;
  run: Run;
  /** What the built-in scorers gave. */
  result: RunResult;
  messages: Message[];
  before: JsonObject;
  after: JsonObject;
}

type Answer = boolean | ScoreValue | { value: ScoreValue; explanation?: string };

/** A scorer of your own. Its score is listed under the function's name. */
export type ScorerFunction = (input: ScorerInput) => Answer | Promise<Answer>;
export type TaskScorer = BuiltInScorer | ScorerFunction;

const selecting = (builtIn: string) => (): BuiltInScorer => ({ builtIn });

export const trajectoryMatch = selecting('trajectory_match');
export const toolCallMatch = selecting('tool_call_match');
export const dbStateDelta = selecting('db_state_delta');
export const assertions = selecting('assertions');
export const includes = selecting('includes');
export const limits = selecting('limits');
export const policy = selecting('policy');
export const reward = selecting('reward');
export const sessionCompletion = selecting('session_completion');

/** Like `roleAdherence`, it sets the judge, which answers for both in one request. */
export function criteria(options: { model?: string } = {}): BuiltInScorer {
  return { builtIn: 'criteria', ...options };
}

export function roleAdherence(options: { model?: string } = {}): BuiltInScorer {
  return { builtIn: 'role_adherence', ...options };
}

export function turnEfficiency(options: { targetTurns?: number } = {}): BuiltInScorer {
  return { builtIn: 'turn_efficiency', ...options };
}

/** A scorer that throws, or answers with something else than a score, gives `error`. */
export async function applyScorer(scorer: ScorerFunction, input: ScorerInput): Promise<StoredScore> {
  const explained = (value: ScoreValue, text?: string): StoredScore => ({
    value,
    ...(text && { explanation: String(text) }),
  });
  try {
    const answer = await scorer(input);
    if (typeof answer === 'boolean') return explained(answer ? 'C' : 'I');
    const { value, explanation } =
      typeof answer === 'string' ? { value: answer, explanation: undefined } : (answer ?? {});
    if (SCORE_VALUES.includes(value)) return explained(value, explanation);
    throw new Error(`a scorer must give a boolean, C, P, I or skipped, not ${JSON.stringify(answer)}`);
  } catch (error) {
    return explained('error', toProblem(error).detail);
  }
}
