import type { ScoreContext } from './context.ts';
import { endState } from './end-state.ts';
import { checkOutputs } from './includes.ts';
import { scoreFrom, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

function badEnd({ flow: { end, problem } }: ScoreContext): Finding[] {
  if (end !== 'EXHAUSTED' && end !== 'DEAD') return [];
  return [{ kind: 'ended_badly', status: 'broken', actual: end, ...(problem && { problem, field: problem.name }) }];
}

/** The run ended well, and each of these parts holds. One that checks nothing holds; one that awaits a judge is unknown. */
export function rewardFrom(parts: readonly Score[], context: ScoreContext): Score {
  const ending = badEnd(context);
  const findings = [...ending, ...parts.flatMap((part) => part.findings)];
  const gives = (value: Score['value']): boolean => parts.some((part) => part.value === value);
  if (gives('I') || ending.length > 0) return { value: 'I', findings };
  return { value: gives('error') ? 'error' : findings.length > 0 ? 'skipped' : 'C', findings };
}

/** The end state is the reference's, and every output was said. With a `rewardBasis`, `checkAll` makes it instead. */
function score(context: ScoreContext): Score {
  const state = endState.score(context);
  if (state.value === 'skipped' || state.value === 'error') return state;
  const { missing, doubtful } = checkOutputs(context);
  const warnings = [...(state.warnings ?? []), ...doubtful];
  return { ...rewardFrom([state, scoreFrom(missing)], context), ...(warnings.length > 0 && { warnings }) };
}

export const reward: Scorer = { name: 'reward', decides: 'verdict', score, checkedPaths: endState.checkedPaths };
