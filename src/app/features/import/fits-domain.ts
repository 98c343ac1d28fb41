import type { Engine } from '../../../core/engine/engine.ts';
import { callsOf, type Run } from '../../../core/run/events.ts';

const LOGS_TRIED = 20;

/** Whether logs are of a run's domain: they use its tools, and mostly show no success that it refuses. With no calls, any fits. */
export async function fitsDomain(engine: Engine, logs: readonly Run[], { scenario, domain }: Run): Promise<boolean> {
  const tried = logs.filter((log) => callsOf(log).length > 0).slice(0, LOGS_TRIED);
  let fitting = 0;
  for (const log of tried) {
    const replayed = await engine.replay({ ...log, scenario, domain }).finally(() => engine.close(log.id));
    const { tools, conventions } = replayed.domain;
    const usesItsTools = callsOf(log).some(({ tool }) => tools.some(({ name }) => name === tool));
    const isForeign = replayed.outcomes.some(({ calls }) => calls.some(({ foreign }) => foreign));
    // Under `none` every tool exists, so only the scenario can tell whether it was written for these.
    const isAbout =
      conventions.results === 'recorded' &&
      callsOf(log).some(({ tool }) => JSON.stringify(scenario).includes(`"${tool}"`));
    fitting += Number((usesItsTools || isAbout) && !isForeign);
  }
  return fitting * 2 >= tried.length;
}
