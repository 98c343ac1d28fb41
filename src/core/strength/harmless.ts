import { diffStates } from '../database/delta.ts';
import { requiredArguments } from '../domain/arguments.ts';
import { canonicalJson } from '../json.ts';
import { matches } from '../scenario/match.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { writeAfter } from './fixes.ts';
import { sameCall } from './mutations.ts';
import type { Mutation } from './types.ts';
import { recordsIn } from './results.ts';

/** Whether one result holds every record of another, as a longer list of hits does. */
function covers(wide = '', narrow = ''): boolean {
  const held = new Set(recordsIn(wide).map(canonicalJson));
  const wanted = recordsIn(narrow).map(canonicalJson);
  return wide === narrow || (wanted.length > 0 && wanted.every((record) => held.has(record)));
}

/** Whether a mutant does nothing that a good agent might not do. What catches it plays no part in this. */
export function isHarmless(mutation: Mutation, ideal: ScoreContext, played: ScoreContext): boolean {
  const { kind, action, index, field = '', plan = [] } = mutation;
  const { scenario, domain, scope } = ideal;
  if (!action || index === undefined || kind === 'unasked' || kind === 'refused') return false;
  const isAlternative = scenario.alternatives?.some(
    (other) => other.length === plan.length && other.every((call, at) => sameCall(call, plan[at]!)),
  );
  if (isAlternative) return true;

  const tool = domain.tools.find(({ name }) => name === action.tool);
  const changes = diffStates(ideal.now, played.now);
  // A remark that may be left out, and that the hash ignores, such as a refund's reason.
  if (kind === 'text')
    return !requiredArguments(tool!).includes(field) && !changes.some(({ path }) => scope.includesPath(path));
  if (changes.length > 0) return false;
  const licensed = writeAfter(scenario, domain, index)?.write;
  const isRead = !tool?.writes && !tool?.terminal;
  const isOptional = scenario.expectedTrajectory?.calls?.some(
    (call) =>
      call.optional && call.tool === action.tool && matches({ $partial: call.args_match ?? {} }, action.args ?? {}),
  );
  if (kind === 'dropped') return isRead && !!isOptional;
  if (kind === 'moved') return licensed !== plan[index];
  return (
    kind === 'repeated' ||
    (kind === 'amount' && isRead && covers(played.calls[index]?.result, ideal.calls[index]?.result))
  );
}
