import { DEFAULT_TARGET_TURNS } from '../scenario/scenario.ts';
import type { Scorer } from './context.ts';
import { scoreFrom } from './score.ts';

export const turnEfficiency: Scorer = ({ scenario: { targetTurns = DEFAULT_TARGET_TURNS }, flow: { turns } }) => {
  if (turns <= targetTurns) return scoreFrom([]);
  return {
    value: turns <= 1.5 * targetTurns ? 'P' : 'I',
    findings: [{ kind: 'too_many_turns', status: 'broken', expected: targetTurns, actual: turns }],
  };
};
