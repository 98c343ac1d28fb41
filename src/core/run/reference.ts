import { Cache } from '../cache.ts';
import { callOf, type Scenario } from '../scenario/scenario.ts';
import type { Image } from '../world/image.ts';
import type { State } from '../database/state.ts';

import { playCall, type Guard, type PlayedCall } from './played-call.ts';
import { openWorld } from './replay.ts';

/** Where a scenario's `actions` lead. A call's `event` is its index among them. */
export interface Reference {
  state: State;
  calls: PlayedCall[];
}

const references = new WeakMap<Image, Cache<Reference>>();

export function referenceOf(image: Image, { setup, actions }: Scenario, guard: Guard): Reference | undefined {
  if (!actions || image.domain.conventions.results === 'recorded') return undefined;
  if (!references.has(image)) references.set(image, new Cache(500));
  return references.get(image)!.get(JSON.stringify([setup, actions]), () => {
    const world = openWorld(image, setup, guard);
    const calls = actions.flatMap((action, event) =>
      image.domain.tools.some((tool) => tool.terminal && tool.name === action.tool)
        ? []
        : [guard(() => playCall(world, callOf(action), { event, call: 0 }))],
    );
    world.close();
    return { state: world.state, calls };
  });
}
