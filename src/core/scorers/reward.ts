import { diffStates } from '../database/delta.ts';
import { refusedCalls } from '../run/reference.ts';
import type { ScoreContext } from './context.ts';
import { checkOutputs } from './includes.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { CheckedPath, Scorer } from './scorer.ts';
import { firstWriter, foreignLogError, stateFinding } from './state-findings.ts';

/** The end state hashes like the reference's, and every output was said. Two hashes agree when no hashed path differs. */
function score(context: ScoreContext): Score {
  const { reference, domain, flow, now, scope, calls } = context;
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
    .map(({ path, before: expected }) =>
      firstWriter(calls, path)
        ? stateFinding(context, 'state_differs', path, { expected })
        : stateFinding(context, 'write_missing', path, { expected, tool: firstWriter(reference.calls, path)?.tool }),
    );
  const badEnd: Finding[] =
    flow.end === 'EXHAUSTED' || flow.end === 'DEAD'
      ? [{ kind: 'ended_badly', status: 'broken', actual: flow.end }]
      : [];
  const { missing, doubtful } = checkOutputs(context);
  const warnings = [...refused, ...doubtful];
  return { ...scoreFrom([...badEnd, ...differences, ...missing]), ...(warnings.length > 0 && { warnings }) };
}

function checkedPaths({ reference, scope }: ScoreContext, paths: readonly string[][]): CheckedPath[] {
  return paths
    .filter((path) => scope.includesPath(path))
    .map((path) => ({ path, expected: { value: reference?.state.at(path) } }));
}

export const reward: Scorer = { name: 'reward', decides: 'verdict', score, checkedPaths };
