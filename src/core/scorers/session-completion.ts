import type { ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

function score({ scenario: { expectedEnd = 'STOP' }, flow: { end }, unmet }: ScoreContext): Score {
  if (end === expectedEnd) return scoreFrom([]);
  // No customer gave an opinion.
  if (end === 'ENDED' && expectedEnd === 'STOP') return SKIPPED;
  return scoreFrom([{ kind: 'wrong_end', status: unmet, expected: expectedEnd, actual: end }]);
}

export const sessionCompletion: Scorer = {
  name: 'session_completion',
  // A satisfied customer is not enough, unless the scenario is about how it ends.
  decides: ({ expectedEnd }) => (expectedEnd ? 'verdict' : 'failures'),
  score,
};
