import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveScenario } from '../../base/storage/scenarios.ts';
import { setSources, stageOf } from '../../base/storage/sources.ts';
import type { StoredScenario } from '../../base/storage/tables.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { saveEntry, type ValidText } from '../../features/workbench/editing.ts';
import { isRunOf, type Entry } from '../../features/workbench/entries.ts';
import { shelves } from '../../features/workbench/shelves.ts';
import { playground } from '../sessions/playground.ts';

/** Saves the scenario in the editor. The runs that were open on it are told, so that none plays an old version unawares. */
export async function save(entry: Entry, valid: ValidText, onSaved: (saved: StoredScenario) => void): Promise<void> {
  const [m, shell] = [workbenchMessages[currentLang()], shellMessages[currentLang()]];
  const { query } = useRoute.getState();
  const { saved, replaced } = await saveEntry(shelves, entry, valid, m.mySet);
  onSaved(saved);
  if (saved.key !== entry.key) go(['scenarios', saved.key], { query, replace: true });
  const { open } = playground.state;
  const runs = [query.from, query.run, open && isRunOf(entry, open) ? await playground.handOver() : undefined];
  const stage = await stageOf(storage, saved.scenario, saved.key);
  await setSources(
    storage,
    runs.filter((id) => id !== undefined),
    stage.sources!,
  );
  // After a reload the playground has no run, and would begin with a built-in scenario.
  if (!playground.state.open) await playground.start(stage);
  const said = entry.stored && saved.key !== entry.key ? m.savedBeside : replaced ? m.savedOver : m.saved;
  notify({
    text: said(saved.scenario.id, saved.set),
    action: replaced && { label: shell.undo, run: () => saveScenario(storage, { ...replaced, revision: undefined }) },
  });
}
