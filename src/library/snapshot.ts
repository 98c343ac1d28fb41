import type { DomainRef } from '../core/domain/domain.ts';
import type { JsonObject } from '../core/json.ts';
import type { Run } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { DEFAULT_DOMAIN } from '../core/scenario/scenario.ts';
import { inWords } from './failure.ts';
import { givenDomain } from './given-domain.ts';
import type { Plan } from './task.ts';
import { engineFor } from './task-engine.ts';

/** A domain's initial snapshot, or a run's after `step` events: by default, at its end. */
export function snapshotDb(
  of: DomainRef | { run: Run } = DEFAULT_DOMAIN,
  { step = Infinity, tools, tauData }: { step?: number; tools?: Plan['tools']; tauData?: string } = {},
): Promise<JsonObject> {
  return inWords(async () => {
    const engine = engineFor(tools, tauData);
    const run = typeof of === 'object' && 'run' in of ? of.run : newRun({ id: 'snapshot' }, {}, givenDomain(of));
    const [snapshot] = await engine.read(run, step, ['']).finally(() => engine.dispose());
    return snapshot as JsonObject;
  });
}
