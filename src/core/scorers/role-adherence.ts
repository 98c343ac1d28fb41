import { ROLE_ADHERENCE } from '../run/judging.ts';
import type { ScoreContext } from './context.ts';
import { unanswered } from './unanswered.ts';
import { SKIPPED, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

/** Reads the judge's stored answer, so that a replay needs no key. */
function score(context: ScoreContext): Score {
  const item = context.hearing?.items.find(({ kind }) => kind === 'role');
  if (!item) return SKIPPED;
  if (!item.answer) return unanswered(context, [item]);
  const { value, explanation } = item.answer;
  return {
    value,
    explanation,
    findings:
      value === 'I' ? [{ kind: 'role_breach', status: context.unmet, actual: explanation, ...item.evidence }] : [],
  };
}

export const roleAdherence: Scorer = { name: ROLE_ADHERENCE, decides: 'failures', score };
