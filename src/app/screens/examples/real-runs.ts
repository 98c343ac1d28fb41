import { RehearsalError } from '../../../core/problem.ts';
import { TAU2_RUNS, TAU_FILES } from '../../../domains/tau/data.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { downloadMissing, downloadPinned, type Watcher } from '../../base/files/tau-download.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { fetchedSuite } from '../../base/storage/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { currentLang } from '../../base/ui/language.ts';
import { alone } from '../../features/import/gather.ts';
import { readFile } from '../../features/import/read-files.ts';
import { createSuite } from '../../features/suites/actions.ts';

export const REAL_RUNS_DATA = TAU_FILES['tau2-telecom'];

export async function realRunsSuite(): Promise<Suite | undefined> {
  return fetchedSuite([...(await storage.list('suites')).values()], TAU2_RUNS.sha256);
}

/** Opens the report of upstream's recorded runs. It fetches only what is not here yet. */
export async function openRealRuns(watcher: Required<Watcher>): Promise<void> {
  await downloadMissing(REAL_RUNS_DATA, watcher);
  const suite = await realRunsSuite();
  watcher.signal.throwIfAborted();
  if (suite) return go(['suites', suite.id]);
  const file = new File([await downloadPinned(TAU2_RUNS, watcher)], TAU2_RUNS.name);
  const { runs, problems } = await readFile(alone(file), { signal: watcher.signal });
  if (problems[0]) throw new RehearsalError(problems[0]);
  await createSuite({ name: tauDataMessages[currentLang()].realName, fetched: TAU2_RUNS.sha256 }, runs);
}
