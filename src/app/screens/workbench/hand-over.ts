import type { JsonObject } from '../../../core/json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { go } from '../../base/routes/route.ts';
import type { StoredScenario } from '../../base/storage/tables.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { keyForRun, textOf, writeText } from '../../features/workbench/editing.ts';
import { findEntry } from '../../features/workbench/entries.ts';
import { withRow } from '../../features/workbench/patch.ts';
import { shelves } from '../../features/workbench/shelves.ts';
import type { Session } from '../../session/session.ts';

// The ways into the workbench from other screens.

/** Stores a session's run, and finds the key to edit its scenario under. */
async function handOver(session: Session): Promise<{ key: string; from: string }> {
  const open = session.state.open!;
  return { from: await session.handOver(), key: await keyForRun(shelves, open) };
}

/** Opens the scenario of a session's run in the editor, with that run beside it. */
export async function editScenarioOf(session: Session): Promise<void> {
  const { key, from } = await handOver(session);
  go(['scenarios', key], { query: { from } });
}

/** A draft that cannot take the row is left as it is, and the row waits in a notice. */
async function addRow(key: string, as: 'setup' | 'expected', paths: JsonObject): Promise<void> {
  const m = workbenchMessages[currentLang()];
  const entry = await findEntry(shelves, key);
  if (!entry) return;
  const text = withRow(textOf(shelves.drafts, entry), as, paths);
  if (text !== undefined) return writeText(shelves.drafts, entry, text);
  notify({ text: m.rowNotAdded, failed: true, action: { label: m.addRow, run: () => addRow(key, as, paths) } });
}

/** Adds a row's values to the draft of that scenario, as its setup or its expected changes, and opens it. */
export async function addRowToScenarioOf(session: Session, as: 'setup' | 'expected', paths: JsonObject): Promise<void> {
  const { key, from } = await handOver(session);
  await addRow(key, as, paths);
  go(['scenarios', key], { query: { from } });
}

export function editStoredScenario({ key }: StoredScenario): void {
  go(['scenarios', key]);
}
