import { diffStates } from '../database/delta.ts';
import { refusedCalls } from '../run/reference.ts';
import type { ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { CheckedPath, Scorer } from './scorer.ts';
import { differenceAt, foreignLogError } from './state-findings.ts';

/** The end state hashes like the reference's. Two hashes agree when no hashed path differs. */
function score(context: ScoreContext): Score {
  const { reference, domain, now, scope } = context;
  if (!reference) return SKIPPED;
  const refused = refusedCalls(reference).map(({ tool, args, result }): Finding => ({
    kind: 'reference_fails',
    status: 'broken',
    tool,
    expected: args,
    actual: result,
  }));
  if (refused.length > 0 && domain.conventions.failingReference === 'error')
    return { value: 'error', findings: refused };
  const foreign = foreignLogError(context);
  if (foreign) return foreign;

  const differences = diffStates(reference.state, now)
    .filter(({ path }) => scope.includesPath(path))
    .map(({ path }) => differenceAt(context, reference, path));
  return { ...scoreFrom(differences), ...(refused.length > 0 && { warnings: refused }) };
}

function checkedPaths({ reference, scope }: ScoreContext, paths: readonly string[][]): CheckedPath[] {
  return paths
    .filter((path) => scope.includesPath(path))
    .map((path) => ({ path, expected: { value: reference?.state.at(path) } }));
}

export const endState = {
  name: 'end_state',
  decides: 'nothing',
  listedFor: ({ rewardBasis }) => !!rewardBasis,
  score,
  checkedPaths,
} satisfies Scorer;
