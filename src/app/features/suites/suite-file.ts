import { currentSettings, type Author, type Run } from '../../../core/run/events.ts';
import { areBlankLogs } from '../../../core/run/logs.ts';
import { runWriter } from '../../../formats/run-file.ts';
import { castingProblem } from '../../../players/cast.ts';
import { modelsThatDiffer, planOfRuns } from '../../../suites/plan.ts';
import { blobOfLines } from '../../base/files/blob-of-lines.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import { loadRows, loadSuiteRuns, type SuiteFacts } from '../../base/storage/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { DEFAULT_CONCURRENCY } from './playing.ts';

/** Every run, begun or not, each with the plan: a suite that was stopped opens elsewhere as it stands. */
export async function suiteAsFile(storage: PageStorage, { id, plan }: Suite): Promise<Blob> {
  const [runs, rows] = await Promise.all([loadSuiteRuns(storage, id), loadRows(storage, id)]);
  const writeRun = runWriter();
  function* lines(): Generator<string> {
    for (const { run } of runs) yield writeRun({ ...run, suite: plan }, rows.get(run.id));
  }
  return blobOfLines(lines());
}

const UNATTENDED: Author['kind'][] = ['script', 'rules', 'model', 'reference'];

/** Whether a run is a suite's, with players that the page has too. A log's are not, nor is a program's own agent. */
function canGoOn(run: Run): boolean {
  const { customer, agent } = currentSettings(run);
  const hasPlayers = [customer, agent].every(({ kind }) => UNATTENDED.includes(kind)) && !castingProblem(run);
  return hasPlayers && run.config !== undefined && run.recordedReward === undefined;
}

/** The suite that runs from elsewhere make. `name` is for runs that bring no plan. */
export function factsOfImported(name: string, runs: readonly Run[]): SuiteFacts {
  const plan = planOfRuns(name, runs);
  const goesOnHere = plan.concurrency === undefined && runs.every(canGoOn);
  return {
    plan,
    ...(goesOnHere && { plan: { ...plan, concurrency: DEFAULT_CONCURRENCY }, playedElsewhere: true }),
    typedModels: modelsThatDiffer(plan, runs),
    awaitsScoring: true,
    ...(areBlankLogs(runs) && { ofLogs: true }),
  };
}
