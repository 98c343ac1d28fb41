import { Cache } from '../cache.ts';
import { diffStates } from '../database/delta.ts';
import type { HashScope } from '../database/hash-scope.ts';
import type { State } from '../database/state.ts';
import { sideOf } from '../domain/sides.ts';
import { callOf, referencePlans, type Action, type Scenario } from '../scenario/scenario.ts';
import { nextFault } from '../world/faults.ts';
import type { Image } from '../world/image.ts';
import { openWorld } from './open-world.ts';
import { playCall, type Guard, type PlayedCall } from './played-call.ts';

/** Where a scenario's `actions`, or one of its `alternatives`, lead. A call's `event` is its index among them. */
export interface Reference {
  actions: Action[];
  state: State;
  calls: PlayedCall[];
}

const references = new WeakMap<Image, Cache<Reference>>();

function play(image: Image, { setup, prepare, faults }: Scenario, actions: Action[], guard: Guard): Reference {
  if (!references.has(image)) references.set(image, new Cache(500));
  return references.get(image)!.get(JSON.stringify([setup, prepare, faults, actions]), () => {
    const world = openWorld(image, { setup, prepare }, guard);
    const callCounts = new Map<string, number>();
    const calls = actions.flatMap((action, event) =>
      image.domain.tools.some((tool) => tool.terminal && tool.name === action.tool)
        ? []
        : [
            guard(() =>
              playCall(
                world,
                callOf(action),
                { event, call: 0 },
                sideOf(image.domain, action.tool),
                nextFault(callCounts, action.tool, faults),
              ),
            ),
          ],
    );
    world.close();
    return { actions, state: world.state, calls };
  });
}

/** The calls that the domain refused. One that met a declared fault is not among them. */
export function refusedCalls({ calls }: Pick<Reference, 'calls'>): PlayedCall[] {
  return calls.filter(({ error, fault }) => error && !fault);
}

/** The reference that ends nearest to this state; of equals, the first. A failing one is never hidden by another. */
export function referenceOf(
  image: Image,
  scenario: Scenario,
  guard: Guard,
  now: State,
  scope: HashScope,
): Reference | undefined {
  const { results, failingReference } = image.domain.conventions;
  if (results === 'recorded') return undefined;
  const played = referencePlans(scenario).map((actions) => play(image, scenario, actions, guard));
  if (played.length < 2) return played[0];
  const failing = failingReference === 'error' && played.find((reference) => refusedCalls(reference).length > 0);
  const distances = played.map(
    ({ state }) => diffStates(state, now).filter(({ path }) => scope.includesPath(path)).length,
  );
  return failing || played[distances.indexOf(Math.min(...distances))];
}
