import type { Tool } from '../../../core/domain/domain.ts';
import { NO_ARGUMENTS } from './arguments.ts';

/** A step that prepares a scenario. No player sees it, so it has no result. */
export function routine(
  name: string,
  description: string,
  work: (...call: Parameters<Tool['run']>) => unknown,
  parameters = NO_ARGUMENTS,
): Tool {
  return {
    name,
    description,
    parameters,
    writes: true,
    run(args, context) {
      work(args, context);
      return null;
    },
  };
}
