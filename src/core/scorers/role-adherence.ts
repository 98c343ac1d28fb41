import { own } from '../json.ts';
import { ROLE_ADHERENCE } from '../run/judging.ts';
import type { ScoreContext } from './context.ts';
import { SKIPPED, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

/** Reads the judge's stored answer, so that a replay needs no key. */
function score({ judgement, judging, unmet }: ScoreContext): Score {
  if (judging === 'awaited') return { ...SKIPPED, findings: [{ kind: 'judge_awaited', status: 'pending' }] };
  if (judging === 'failed') {
    return { value: 'error', findings: [{ kind: 'judge_failed', status: unmet, problem: judgement?.problem }] };
  }
  const answer = judgement && own(judgement.scores, ROLE_ADHERENCE);
  if (!answer) return SKIPPED;
  return {
    ...answer,
    findings: answer.value === 'I' ? [{ kind: 'role_breach', status: unmet, actual: answer.explanation }] : [],
  };
}

export const roleAdherence: Scorer = { name: ROLE_ADHERENCE, decides: 'failures', score };
