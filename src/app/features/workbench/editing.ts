import { domainName } from '../../../core/domain/versions.ts';
import { newId } from '../../../core/run/events.ts';
import { onDomain, editKey, type Scenario } from '../../../core/scenario/scenario.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { addDomain, ownDomains } from '../../base/storage/domains.ts';
import type { Drafts } from '../../base/storage/drafts.ts';
import { newScenarioKey, saveScenario } from '../../base/storage/scenarios.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import type { RunRecord, StoredScenario } from '../../base/storage/tables.ts';
import { withValue } from '../../base/storage/with-value.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import { baseText, findEntry, keyOfEqual, savedEditOf, setFor, type Entry, type Shelves } from './entries.ts';

/** How many new scenarios that nobody typed in stay, for Back. */
const UNTOUCHED_KEPT = 20;

export const textOf = (drafts: Drafts, entry: Entry): string =>
  drafts.read('scenario', entry.key)?.text ?? baseText(entry);

/** Keeps what is in the editor, valid or not. */
export function writeText(drafts: Drafts, entry: Entry, text: string): void {
  const isNew = !entry.stored && !entry.builtIn;
  if (!isNew && text === baseText(entry)) return void drafts.drop('scenario', entry.key);
  const begun = drafts.read('scenario', entry.key) ?? { revision: entry.stored?.revision };
  drafts.write('scenario', entry.key, { ...begun, text });
}

/** Begins a scenario as a draft, and gives its key. It enters its set, and that set's exports, when it is saved. */
export async function beginDraft({ storage, drafts }: Shelves, base: Scenario, set?: string): Promise<string> {
  const untouched = [...drafts.list('scenario')].filter(
    ([, draft]) => draft.base && draft.text === prettyJson(draft.base),
  );
  for (const [key] of untouched.slice(0, -UNTOUCHED_KEPT)) drafts.drop('scenario', key);
  const key = newScenarioKey();
  const named = base.id === FREE_CHAT ? { ...base, id: `chat-${newId().slice(0, 4)}` } : base;
  drafts.write('scenario', key, { text: prettyJson(named), base, set: set ?? (await setFor(storage, base)) });
  return key;
}

/** The key to edit a scenario under. One that is not here yet is begun as a draft. */
export async function keyForScenario(shelves: Shelves, scenario: Scenario): Promise<string> {
  return (await keyOfEqual(shelves, scenario)) ?? beginDraft(shelves, scenario);
}

/** The name that a run's domain has here. Someone else's is kept first, so that it is never taken for a namesake. */
export async function adoptDomain(storage: PageStorage, { run: { domain }, sources }: RunRecord): Promise<string> {
  if (typeof domain === 'string') return domainName(domain);
  const own = sources?.domain ? (await ownDomains(storage)).get(sources.domain) : undefined;
  return (own ?? (await addDomain(storage, domain))).source.id;
}

/** The key to edit a run's scenario under. */
export async function keyForRun(shelves: Shelves, record: RunRecord): Promise<string> {
  const source = record.sources?.draft ?? record.sources?.scenario;
  if (source && (await findEntry(shelves, source))) return source;
  const scenario = onDomain(record.run.scenario, await adoptDomain(shelves.storage, record));
  // A suite is scored again by the saved scenario of the same name, so that is the one to go on editing.
  const own = record.origin === 'suite' ? [...(await shelves.storage.list('scenarios')).values()] : [];
  const namesake = own.findLast((stored) => editKey(stored.scenario) === editKey(scenario));
  return (await keyOfEqual(shelves, scenario)) ?? namesake?.key ?? beginDraft(shelves, scenario);
}

/** A text that reads without errors, and what it says. */
export interface ValidText {
  text: string;
  scenario: Scenario;
}

/** Saves an entry's text. An edit of a built-in scenario replaces the earlier edit of it, which is given as `replaced`. */
export async function saveEntry(
  { storage, drafts }: Shelves,
  entry: Entry,
  { text, scenario }: ValidText,
  defaultSet: string,
): Promise<{ saved: StoredScenario; replaced?: StoredScenario }> {
  const isEditOfBuiltIn = entry.builtIn && editKey(scenario) === editKey(entry.scenario!);
  const replaced = isEditOfBuiltIn ? savedEditOf([...(await storage.list('scenarios')).values()], scenario) : undefined;
  const saved = await saveScenario(storage, {
    key: entry.builtIn ? (replaced?.key ?? newScenarioKey()) : entry.key,
    set: replaced?.set ?? entry.set ?? defaultSet,
    scenario,
    text,
    // Two tabs may hold one new draft, and the second to save it must not replace the first.
    revision: entry.builtIn ? undefined : (drafts.read('scenario', entry.key)?.revision ?? entry.stored?.revision ?? 0),
  });
  const latest = textOf(drafts, entry);
  drafts.drop('scenario', entry.key);
  // What was typed during the save is a draft of the saved scenario.
  if (latest !== text) drafts.write('scenario', saved.key, { text: latest, revision: saved.revision });
  return { saved, replaced };
}

export function duplicateEntry(
  storage: PageStorage,
  entry: Entry,
  { text, scenario }: ValidText,
  defaultSet: string,
): Promise<StoredScenario> {
  const id = `${scenario.id}-copy`;
  const copy = { scenario: { ...scenario, id }, text: withValue(text, ['id'], id) };
  return saveScenario(storage, { key: newScenarioKey(), set: entry.set ?? defaultSet, ...copy });
}

/** Deletes scenarios with their drafts, and gives a function that puts both back. */
export async function deleteEntries(
  { storage, drafts }: Shelves,
  entries: readonly Entry[],
): Promise<() => Promise<void>> {
  const stored = entries.flatMap((entry) => entry.stored ?? []);
  await storage.write(
    'scenarios',
    stored.map(({ key }) => [key, undefined]),
  );
  const drafted = drafts.list('scenario');
  const restores = entries.filter(({ key }) => drafted.has(key)).map(({ key }) => drafts.drop('scenario', key));
  return async () => {
    await storage.write(
      'scenarios',
      stored.map((each) => [each.key, each]),
    );
    for (const restore of restores) restore();
  };
}
