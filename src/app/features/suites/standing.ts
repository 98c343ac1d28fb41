import type { Suite } from '../../base/storage/tables.ts';

/** Where a suite stands while no tab works on it. */
export function standingOf({ plan, spent, outcome, runCount, pause, awaitsScoring }: Suite): Standing {
  if (outcome.finished >= runCount) return 'finished';
  if (awaitsScoring) return 'stopped';
  if (spent.input + spent.output >= (plan.tokenBudget ?? Infinity)) return 'budgetSpent';
  return pause ? 'paused' : 'stopped';
}

export type Standing = 'finished' | 'stopped' | 'paused' | 'budgetSpent';
