import type { Scorer } from './context.ts';
import { scoreFrom, SKIPPED } from './score.ts';

/** Reads the judge's stored answer, so that a replay needs no key. */
export const roleAdherence: Scorer = ({ judge, unmet }) => {
  if (!judge) return SKIPPED;
  if (judge.adheres === undefined) {
    return { value: 'error', findings: [{ kind: 'judge_failed', status: unmet, problem: judge.problem }] };
  }
  return scoreFrom(judge.adheres ? [] : [{ kind: 'role_breach', status: unmet, actual: judge.reason }]);
};
