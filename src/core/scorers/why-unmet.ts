// An assertion is a yes or a no. What lies behind a no is found by experiment, so no domain has to explain its own.
import { diffStates, type Change } from '../database/delta.ts';
import { pathsOverlap } from '../database/path.ts';
import type { State } from '../database/state.ts';
import { isObject, jsonEqual, own, type Json } from '../json.ts';
import { pathsOf, type PlayedCall } from '../run/played-call.ts';
import { missingCall } from './arguments.ts';
import type { ScoreContext } from './context.ts';
import type { Finding } from './score.ts';
import { differenceAt } from './state-findings.ts';

type Test = (state: State) => boolean;

function replaced(root: Json | undefined, [key, ...rest]: string[], value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const entries = Object.entries({ ...(root as object), [key]: replaced(own(root as never, key), rest, value) });
  const kept = entries.filter(([, each]) => each !== undefined) as [string, Json][];
  return isObject(root) ? Object.fromEntries(kept) : kept.map(([, each]) => each);
}

function withChange(state: State, { path: [table = '', key = '', ...rest], after }: Change): State {
  return state.with([{ table, key, value: replaced(state.row(table, key), rest, after) }]);
}

/** A state that the test cannot read, such as one with an id and no record, shows nothing. */
function tried(isMet: Test, state: () => State): boolean | undefined {
  try {
    return isMet(state());
  } catch {
    return undefined;
  }
}

/** The differences that break the test, each by itself, when put into a state that meets it. */
function culprits(good: State, differences: Change[], isMet: Test): Change[] {
  return differences.filter((difference) => tried(isMet, () => withChange(good, difference)) === false);
}

/** The reference's writes that the run lacks, and whose work is still undone. Each call of the run stands for one. */
function untaken(steps: PlayedCall[], calls: PlayedCall[], differences: Change[]): PlayedCall[] {
  const spare = calls.filter(({ error }) => !error);
  return steps.filter((step) => {
    const at = spare.findIndex(({ tool, args }) => tool === step.tool && jsonEqual(args, step.args));
    if (at >= 0) spare.splice(at, 1);
    return at < 0 && pathsOf(step).some((written) => differences.some(({ path }) => pathsOverlap(path, written)));
  });
}

/** The fields that keep the state from meeting a test that the reference meets, and its steps that nobody took. */
export function explain(context: ScoreContext, isMet: Test): Finding[] {
  const { reference, now, calls, unmet } = context;
  if (!reference || !tried(isMet, () => reference.state)) return [];
  const differences = diffStates(reference.state, now);
  return [
    ...culprits(reference.state, differences, isMet).map(({ path }) => differenceAt(context, reference, path)),
    ...untaken(reference.calls, calls, differences).map(({ tool, args }) =>
      missingCall({ tool, args_match: args }, unmet),
    ),
  ];
}
