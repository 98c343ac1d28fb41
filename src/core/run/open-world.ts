import { Cache } from '../cache.ts';
import type { JsonObject } from '../json.ts';
import { RehearsalError } from '../problem.ts';
import { callOf, type Action, type Stage } from '../scenario/scenario.ts';
import { executeCall } from '../world/execute-call.ts';
import type { Image } from '../world/image.ts';
import { applySetup } from '../world/setup.ts';
import { World } from '../world/world.ts';
import type { Guard } from './played-call.ts';

function prepareStep(world: World, action: Action, index: number): void {
  const { error, result } = executeCall(world, callOf(action));
  if (!error) return;
  const detail = `${action.tool}: ${result.replace(/\.$/, '')}`;
  throw new RehearsalError({ code: 'setup_failed', detail, field: ['prepare', index] });
}

/** A setup's foreign keys are checked as it is committed, so it needs a connection of its own until it has been once. */
const setups = new WeakMap<Image, Cache<{ isProven: boolean }>>();

function recordOf(image: Image, setup: JsonObject): { isProven: boolean } {
  if (!setups.has(image)) setups.set(image, new Cache(500));
  return setups.get(image)!.get(JSON.stringify(setup), () => ({ isProven: false }));
}

/** A world at a scenario's start. The caller closes it. */
export function openWorld(image: Image, { setup, prepare = [] }: Stage, guard: Guard, mayBorrow = true): World {
  const record = setup ? recordOf(image, setup) : { isProven: true };
  const world = new World(image, mayBorrow && record.isProven ? image.pool : undefined);
  if (image.domain.conventions.results === 'recorded') return world;
  try {
    if (setup) guard(() => applySetup(world, setup));
    record.isProven = true;
    prepare.forEach((action, index) => guard(() => prepareStep(world, action, index)));
    return world;
  } catch (error) {
    world.close();
    throw error;
  }
}
