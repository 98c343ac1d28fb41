import { RehearsalError } from '../../../core/problem.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { TAU2_TASK_FILES, TAU_FILES, type Tau2DomainName } from '../../../domains/tau/data.ts';
import { soloIfOn } from '../../../domains/tau2/solo-scenario.ts';
import { SPLITS_FILE, TASKS_FILE } from '../../../formats/importer/tau2/layout.ts';
import { missingFiles, storedFiles } from '../../base/storage/tau-files.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet, setNames } from '../../base/storage/scenarios.ts';
import { ownSetKey } from '../../base/storage/sets.ts';
import { closeDialog, openDialog, useDialog } from '../../base/ui/dialogs.ts';
import { alone } from '../../features/import/gather.ts';
import { readFile } from '../../features/import/read-files.ts';

/** The split that is the benchmark. */
const BASE = 'base';

/** Whether the files are here, once the user has been asked for any that are not. */
async function hasFiles(domain: Tau2DomainName): Promise<boolean> {
  if ((await missingFiles([...TAU_FILES[domain], ...TAU2_TASK_FILES[domain]])).length === 0) return true;
  return new Promise((resolve) => {
    const onReady = (): void => {
      resolve(true);
      closeDialog();
    };
    openDialog({ kind: 'tauData', props: { domain, withTasks: true, onReady } });
    // It may be closed, or give way to another dialog.
    const stopWatching = useDialog.subscribe(() => {
      stopWatching();
      resolve(false);
    });
  });
}

async function readBaseTasks(domain: Tau2DomainName): Promise<Scenario[]> {
  const stored = await storedFiles(TAU2_TASK_FILES[domain]);
  const fileOf = (name: string): File => new File([stored[name] as BlobPart], name);
  const tasks = { ...alone(fileOf(TASKS_FILE)), beside: [alone(fileOf(SPLITS_FILE))] };
  const { scenarios, problems } = await readFile(tasks);
  if (problems[0]) throw new RehearsalError(problems[0]);
  return scenarios.filter(({ tags }) => tags?.includes(BASE)).map((scenario) => soloIfOn(domain, scenario));
}

/** Opens upstream's tasks as a set of the user's, which is made the first time. */
export async function loadTasks(domain: Tau2DomainName): Promise<void> {
  const name = `${domain} ${BASE}`;
  if (!(await setNames(storage)).has(name)) {
    if (!(await hasFiles(domain))) return;
    await addSet(storage, name, await readBaseTasks(domain));
  }
  go(['scenarios'], { query: { set: ownSetKey(name) } });
}
