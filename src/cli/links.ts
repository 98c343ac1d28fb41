import type { DomainRef } from '../core/domain/domain.ts';
import type { Engine } from '../core/engine/engine.ts';
import { RehearsalError, toProblem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { replayedLink } from '../library/replayed-link.ts';

/** Gives a function that makes links. A domain that is too large for any link is packed only once. */
export function linker(engine: Engine, base: string): (run: Run) => Promise<string> {
  const tooLarge = new Set<DomainRef>();
  const isTooLarge = (error: unknown): boolean => toProblem(error).code === 'link_too_long';
  return async (run) => {
    if (tooLarge.has(run.domain)) throw new RehearsalError({ code: 'link_too_long' });
    try {
      return await replayedLink(engine, run, base);
    } catch (error) {
      if (isTooLarge(error) && (await replayedLink(engine, { ...run, events: [] }, base).catch(isTooLarge)) === true)
        tooLarge.add(run.domain);
      throw error;
    }
  };
}
