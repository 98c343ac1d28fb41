import type { Scorer } from './context.ts';
import { scoreFrom, SKIPPED } from './score.ts';

export const sessionCompletion: Scorer = ({ scenario: { expectedEnd = 'STOP' }, flow: { end }, unmet }) => {
  if (end === expectedEnd) return scoreFrom([]);
  // No customer gave an opinion.
  if (end === 'ENDED' && expectedEnd === 'STOP') return SKIPPED;
  return scoreFrom([{ kind: 'wrong_end', status: unmet, expected: expectedEnd, actual: end }]);
};
