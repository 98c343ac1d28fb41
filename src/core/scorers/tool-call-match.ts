import { argumentFindings, isCallOf, missingCall } from './arguments.ts';
import type { ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

/** Were the arguments right the first time? The k-th expectation for a tool meets the k-th call of it. */
function score({ scenario: { expectedToolCalls = [] }, calls, unmet }: ScoreContext): Score {
  if (expectedToolCalls.length === 0) return SKIPPED;
  const seen = new Map<string, number>();
  return scoreFrom(
    expectedToolCalls.flatMap((expected): Finding[] => {
      seen.set(expected.tool, (seen.get(expected.tool) ?? 0) + 1);
      const occurrence = expected.occurrence ?? seen.get(expected.tool)!;
      const call = calls.filter((each) => isCallOf(expected.tool, each))[occurrence - 1];
      if (!call) return [missingCall(expected, unmet)];
      return argumentFindings({ ...expected, exact: expected.match_mode === 'exact' }, call, 'broken');
    }),
  );
}

export const toolCallMatch: Scorer = { name: 'tool_call_match', decides: 'verdict', score };
