import type { Run } from '../../../core/run/events.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { scenariosOfRuns } from '../../../suites/plan.ts';
import { engine } from '../../base/engine/engine.ts';
import { localModels } from '../../base/players/models.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet, setNames } from '../../base/storage/scenarios.ts';
import {
  addSuite,
  changeSuite,
  loadSuiteRuns,
  removeDeletedSuites,
  type SuiteFacts,
  type SuiteRun,
} from '../../base/storage/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { presence } from '../../base/tabs/page-presence.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify, reporting, UNDO_MS } from '../../base/ui/notices.ts';

import { factsOfImported } from './suite-file.ts';
import { Suites } from './suites.ts';

/** This tab's work on suites. */
export const suites = new Suites({ engine, storage, models: localModels }, presence);

/** How long a deleted suite is kept: a little longer than its Undo is on show. */
const KEPT_MS = UNDO_MS + 1000;

/** A suite is stored whole or not at all, so the browser asks before a reload undoes the storing. */
async function store(facts: SuiteFacts, runs: readonly SuiteRun[]): Promise<string> {
  const ask = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', ask);
  const { id } = await addSuite(storage, facts, runs).finally(() => removeEventListener('beforeunload', ask));
  return id;
}

/** Opens runs from elsewhere as a report. They are only scored, so a file never starts a request. */
export async function createSuite(
  { name, fetched }: { name: string; fetched?: string },
  runs: readonly Run[],
): Promise<void> {
  const id = await store(
    { ...factsOfImported(name, runs), ...(fetched && { fetched }) },
    runs.map((run) => ({ run })),
  );
  void reporting(() => suites.score(id));
  go(['suites', id]);
}

export async function startSuite(facts: SuiteFacts, runs: readonly SuiteRun[]): Promise<void> {
  const id = await store(facts, runs);
  void reporting(() => suites.resume(id));
  go(['suites', id]);
}

/** Removes the suites that can no longer be brought back, also those that a closed tab left behind. */
export const clearDeletedSuites = (): Promise<void> => removeDeletedSuites(storage, Date.now() - UNDO_MS);

export async function deleteSuite({ id, plan }: Suite): Promise<void> {
  const m = shellMessages[currentLang()];
  const undo = await suites.delete(id);
  notify({ text: m.deleted(plan.name), action: { label: m.undo, run: undo } });
  setTimeout(clearDeletedSuites, KEPT_MS);
}

export async function runsOf({ id }: Suite): Promise<Run[]> {
  return (await loadSuiteRuns(storage, id)).map(({ run }) => run);
}

/** Keeps the scenarios that a suite's runs bring as a set of the user's, once, and gives that set's name. */
export async function scenariosAsSet(suite: Suite): Promise<string | undefined> {
  if (suite.set !== undefined && (await setNames(storage)).has(suite.set)) return suite.set;
  const runs = await runsOf(suite);
  const domains = [...new Set(runs.map(({ domain }) => domain))].filter((domain) => typeof domain !== 'string');
  const set = (await addSet(storage, suite.plan.name, scenariosOfRuns(runs), domains))[0]?.set;
  await changeSuite(storage, suite.id, () => ({ set }));
  return set;
}
