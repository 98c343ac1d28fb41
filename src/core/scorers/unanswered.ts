import { problemOf, type Item } from '../run/judge/hearing.ts';
import type { ScoreContext } from './context.ts';
import { SKIPPED, type Score } from './score.ts';

/** The score of questions that the judge has not answered. With no judge set, only a criterion is waited for. */
export function unanswered({ hearing, judging, hasJudge, unmet }: ScoreContext, open: readonly Item[]): Score {
  if (open.length === 0) return SKIPPED;
  if (judging === 'failed') {
    return { value: 'error', findings: [{ kind: 'judge_failed', status: unmet, problem: problemOf(hearing!) }] };
  }
  const criteria = open.filter(({ kind }) => kind === 'criterion').length;
  if (criteria === 0 && !(hasJudge && judging)) return SKIPPED;
  const needing = hasJudge ? {} : { expected: criteria };
  return { ...SKIPPED, findings: [{ kind: 'judge_awaited', status: 'pending', ...needing }] };
}
