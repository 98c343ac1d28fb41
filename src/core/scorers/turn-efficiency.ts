import { DEFAULT_TARGET_TURNS } from '../scenario/scenario.ts';
import type { ScoreContext } from './context.ts';
import { scoreFrom, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

function score({ scenario: { targetTurns = DEFAULT_TARGET_TURNS }, flow: { turns } }: ScoreContext): Score {
  if (turns <= targetTurns) return scoreFrom([]);
  return {
    value: turns <= 1.5 * targetTurns ? 'P' : 'I',
    findings: [{ kind: 'too_many_turns', status: 'broken', expected: targetTurns, actual: turns }],
  };
}

export const turnEfficiency: Scorer = { name: 'turn_efficiency', decides: 'nothing', score };
