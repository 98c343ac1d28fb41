import { JUDGES_SCORERS } from '../../../core/run/judging.ts';
import { valueNamed } from '../../../core/scorers/score.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';

/** Where a suite stands while no tab works on it. */
export function standingOf({ plan, spent, outcome, runCount, pause, awaitsScoring }: Suite): Standing {
  if (outcome.finished >= runCount) return 'finished';
  if (awaitsScoring) return 'stopped';
  if (spent.input + spent.output >= (plan.tokenBudget ?? Infinity)) return 'budgetSpent';
  return pause ? 'paused' : 'stopped';
}

export type Standing = 'finished' | 'stopped' | 'paused' | 'budgetSpent';

/** Whether a run could be judged, and neither has a judge's answer nor waits for one. */
export function wasNeverJudged({ end, unjudged, values }: SuiteRow): boolean {
  return !!end && !unjudged && JUDGES_SCORERS.every((name) => valueNamed(values, name) === 'skipped');
}
