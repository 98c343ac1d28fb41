import { jsonEqual, own } from '../json.ts';
import type { PlayedCall } from '../run/played-call.ts';
import type { Action } from '../scenario/scenario.ts';
import { missingCall } from './arguments.ts';
import type { ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

function takes(call: PlayedCall, { tool, args = {}, compare = Object.keys(call.args) }: Action): boolean {
  return call.tool === tool && compare.every((name) => jsonEqual(own(call.args, name), own(args, name)));
}

/** Each of the reference's actions has a call: by either side, in any order, refused or not. One call may serve several. */
function score({ scenario: { actions = [] }, allCalls, unmet }: ScoreContext): Score {
  if (actions.length === 0) return SKIPPED;
  return scoreFrom(
    actions
      .filter((action) => !allCalls.some((call) => takes(call, action)))
      .map(({ tool, args = {}, compare = Object.keys(args) }) => {
        const compared = Object.entries(args).filter(([name]) => compare.includes(name));
        return missingCall({ tool, args_match: Object.fromEntries(compared) }, unmet);
      }),
  );
}

export const actionsTaken: Scorer = {
  name: 'actions_taken',
  decides: 'nothing',
  listedFor: ({ rewardBasis }) => !!rewardBasis,
  score,
};
