import type { Run } from '../../../core/run/events.ts';
import { areBlankLogs } from '../../../core/run/logs.ts';
import { runWriter } from '../../../formats/run-file.ts';
import { modelsThatDiffer, planOfRuns } from '../../../suites/plan.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import { loadRows, loadSuiteRuns, type SuiteFacts } from '../../base/storage/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';

const LINES_AT_ONCE = 200;

/** Every run, begun or not, each with the plan: a suite that was stopped opens elsewhere as it stands. */
export async function suiteAsFile(storage: PageStorage, { id, plan }: Suite): Promise<Blob> {
  const [runs, rows] = await Promise.all([loadSuiteRuns(storage, id), loadRows(storage, id)]);
  const writeRun = runWriter();
  const parts: Blob[] = [];
  while (runs.length > 0) {
    const lines = runs.splice(0, LINES_AT_ONCE).map(({ run }) => writeRun({ ...run, suite: plan }, rows.get(run.id)));
    parts.push(new Blob(lines));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(parts);
}

/** The suite that runs from elsewhere make. `name` is for runs that bring no plan. */
export function factsOfImported(name: string, runs: readonly Run[]): SuiteFacts {
  const plan = planOfRuns(name, runs);
  return {
    plan,
    typedModels: modelsThatDiffer(plan, runs),
    awaitsScoring: true,
    ...(areBlankLogs(runs) && { ofLogs: true }),
  };
}
