import { shellMessages } from '../../../messages/page/shell.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { currentLang } from '../../base/ui/language.ts';
import { UNDO_MS, notify } from '../../base/ui/notices.ts';
import { saveSuite } from './actions.ts';
import { prefixOf, useSuites } from './store.ts';

const KEPT_MS = UNDO_MS + 1000;

/** When each suite was deleted whose runs are still stored. */
const deleted = (): Record<string, number> => recall('deletedSuites') ?? {};

/** Removes the runs of suites that can no longer be brought back, also those that a closed tab left behind. */
export async function clearDeletedSuites(): Promise<void> {
  for (const [id, time] of Object.entries(deleted())) {
    if (Date.now() - time >= KEPT_MS) await clear(id);
  }
}

async function clear(id: string): Promise<void> {
  if (!(await storage.read('suites', id))) {
    await Promise.all([removeAll('runs', prefixOf(id)), removeAll('rows', prefixOf(id))]);
    await removeUnusedWorlds();
  }
  remember('deletedSuites', { ...deleted(), [id]: undefined });
}

/** Its runs go once the chance to undo has passed. */
export async function deleteSuite(suite: Suite): Promise<void> {
  const m = shellMessages[currentLang()];
  useSuites.getState()[suite.id]?.progress?.stop();
  const time = Date.now();
  remember('deletedSuites', { ...deleted(), [suite.id]: time });
  await storage.write('suites', [[suite.id, undefined]]);
  notify({ text: m.deleted(suite.name), action: { label: m.undo, run: () => saveSuite(suite) } });
  // If it was brought back and deleted again, the later chance to undo is the one that counts.
  setTimeout(() => (deleted()[suite.id] ?? time) === time && clear(suite.id), KEPT_MS);
}
