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

/** A world at a scenario's start. The caller closes it. */
export function openWorld(image: Image, { setup, prepare = [] }: Stage, guard: Guard): World {
  // A setup's foreign keys are checked as it is committed.
  const world = new World(image, setup ? undefined : image.pool);
  if (image.domain.conventions.results === 'recorded') return world;
  try {
    if (setup) guard(() => applySetup(world, setup));
    prepare.forEach((action, index) => guard(() => prepareStep(world, action, index)));
    return world;
  } catch (error) {
    world.close();
    throw error;
  }
}
