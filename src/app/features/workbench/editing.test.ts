import { expect, test } from 'vitest';
import { newRun } from '../../../core/run/new-run.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { draftsOn } from '../../../testing/drafts.ts';
import { smallDomain } from '../../../testing/runs.ts';
import { eachStorage } from '../../../testing/storage.ts';
import { addDomain, resolveDomain } from '../../base/storage/domains.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { freeChat } from '../../session/free-chat.ts';
import { renameInDrafts } from '../domains/rename-in-drafts.ts';
import { beginDraft, deleteEntries, duplicateEntry, keyForRun, saveEntry, textOf, writeText } from './editing.ts';
import { findEntry } from './entries.ts';
import { withNewDrafts } from './listing.ts';

const MINE = 'My scenarios';
const saved = async ({ storage }) => [...(await storage.list('scenarios')).values()];
const textAt = async (shelves, key) => textOf(shelves.drafts, await findEntry(shelves, key));
const valid = (text) => ({ text, scenario: readSingle(text).value });

async function type(shelves, key, text) {
  writeText(shelves.drafts, await findEntry(shelves, key), text);
}

async function save(shelves, key, text, defaultSet = MINE) {
  await type(shelves, key, text);
  return (await saveEntry(shelves, await findEntry(shelves, key), valid(text), defaultSet)).saved;
}

eachStorage('editing scenarios', (newProfile) => {
  const newShelves = async () => ({ storage: (await newProfile()).storage, drafts: draftsOn() });

  test('a built-in scenario edited again replaces the earlier edit, in either language of the page', async () => {
    const shelves = await newShelves();
    const first = await save(shelves, 'shop.en.B-01', '{"id": "B-01", "maxTurns": 5}');
    await save(shelves, 'shop.en.B-01', '{"id": "B-01", "maxTurns": 6}', '我的场景');
    expect(await saved(shelves)).toMatchObject([{ key: first.key, set: MINE, scenario: { id: 'B-01', maxTurns: 6 } }]);
    expect(shelves.drafts.list('scenario').size).toBe(0);
  });

  test('a built-in scenario given the id of another saved one does not replace that', async () => {
    const shelves = await newShelves();
    await save(shelves, 'shop.en.B-01', '{"id": "mine"}');
    const second = await save(shelves, 'shop.en.B-02', '{"id": "mine" /* too */}');
    expect(second.text).toBe('{"id": "mine-2" /* too */}');
    expect(await saved(shelves)).toHaveLength(2);
  });

  test('Save and Duplicate keep comments', async () => {
    const shelves = await newShelves();
    const text = '{\n  // why\n  "id": "a"\n}';
    const { key } = await save(shelves, await beginDraft(shelves, { id: 'new' }), text);
    expect(await textAt(shelves, key)).toBe(text);
    const copy = await duplicateEntry(shelves.storage, await findEntry(shelves, key), valid(text), MINE);
    expect(await textAt(shelves, copy.key)).toBe(text.replace('"a"', '"a-copy"'));
  });

  test('a new scenario is listed as a draft, valid or not, and is in no set until it is saved', async () => {
    const shelves = await newShelves();
    const key = await beginDraft(shelves, { id: 'new' });
    const listed = (openKey) => withNewDrafts([], shelves.drafts.list('scenario'), openKey, MINE);
    expect([listed(undefined).length, listed(key).length]).toEqual([0, 1]);
    await type(shelves, key, '{"id": "mine", "outputs": [');
    expect(listed(undefined)).toMatchObject([{ name: MINE, entries: [], rows: [{ key, id: 'mine' }] }]);
    expect(await saved(shelves)).toEqual([]);
    expect((await save(shelves, key, '{"id": "mine"}')).key).toBe(key);
  });

  test('untouched new scenarios do not pile up, and a typed one is never cleared away', async () => {
    const shelves = await newShelves();
    const typed = await beginDraft(shelves, { id: 'new' });
    await type(shelves, typed, '{');
    for (let count = 0; count < 40; count++) await beginDraft(shelves, { id: 'new' });
    expect(shelves.drafts.list('scenario').size).toBeLessThan(25);
    expect(await textAt(shelves, typed)).toBe('{');
  });

  test('edits from two tabs are both kept', async () => {
    const shelves = await newShelves();
    const other = { ...shelves, drafts: draftsOn() };
    const [{ key }] = await addSet(shelves.storage, 'Set', [{ id: 'a' }]);
    await type(shelves, key, '{"id": "a", "title": "Sec');
    await save(other, key, '{"id": "a", "title": "First"}');
    await save(shelves, key, '{"id": "a", "title": "Second"}');
    expect((await saved(shelves)).map(({ scenario }) => `${scenario.id} ${scenario.title}`).sort()).toEqual([
      'a First',
      'a-2 Second',
    ]);
  });

  test('what is typed during a save stays, as a draft of the saved scenario', async () => {
    const shelves = await newShelves();
    const entry = await findEntry(shelves, 'shop.en.B-01');
    const saving = saveEntry(shelves, entry, valid('{"id": "B-01"}'), MINE);
    writeText(shelves.drafts, entry, '{"id": "B-01", ');
    expect(await textAt(shelves, (await saving).saved.key)).toBe('{"id": "B-01", ');
  });

  test('undoing a deletion brings back the scenario and its draft', async () => {
    const shelves = await newShelves();
    const [{ key }] = await addSet(shelves.storage, 'Set', [{ id: 'a' }]);
    await type(shelves, key, '{"id": "b"}');
    const undo = await deleteEntries(shelves, [await findEntry(shelves, key)]);
    expect(await findEntry(shelves, key)).toBeUndefined();
    await undo();
    expect(await save(shelves, key, await textAt(shelves, key))).toMatchObject({ key, scenario: { id: 'b' } });
  });

  test('someone else’s scenario is edited on their domain, not on a namesake, and always in one draft', async () => {
    const shelves = await newShelves();
    const theirs = { ...smallDomain(), id: 'hotel', title: 'Theirs' };
    await addDomain(shelves.storage, { ...theirs, title: 'Mine' });
    const record = { run: newRun({ id: 'a', domain: 'hotel' }, {}, theirs), origin: 'link' };
    const key = await keyForRun(shelves, record);
    const { scenario, set } = await save(shelves, key, await textAt(shelves, key));
    expect(await resolveDomain(shelves.storage, scenario.domain)).toMatchObject({ id: set, title: 'Theirs' });
    expect(await keyForRun(shelves, record)).toBe(key);
  });

  test('a run leads to its built-in scenario, its source, or the one draft of its free chat', async () => {
    const shelves = await newShelves();
    const keyOf = (scenario, more) =>
      keyForRun(shelves, { run: newRun(scenario, {}, 'shop@2'), origin: 'own', ...more });
    expect(await keyOf((await findEntry(shelves, 'shop.zh.A-01')).scenario)).toBe('shop.zh.A-01');
    const [{ key }] = await addSet(shelves.storage, 'Set', [{ id: 'a', title: 'Edited since' }]);
    expect(await keyOf({ id: 'a' }, { sources: { scenario: key } })).toBe(key);
    expect(await keyOf({ id: 'a' }, { origin: 'suite' })).toBe(key);
    expect(await keyOf({ id: 'a' }, { origin: 'link' })).not.toBe(key);
    const chat = await keyOf(freeChat('shop'));
    await type(shelves, chat, '{');
    expect(await keyOf(freeChat('shop'))).toBe(chat);
  });

  test('a new scenario joins its domain’s set, and its draft follows the domain to a new name', async () => {
    const shelves = await newShelves();
    await addSet(shelves.storage, 'Rooms', [{ id: 'a', domain: 'hotel' }], [{ ...smallDomain(), id: 'hotel' }]);
    const key = await beginDraft(shelves, { id: 'new', domain: 'hotel' });
    expect((await findEntry(shelves, key)).set).toBe('Rooms');
    await type(shelves, key, '{"domain": "hotel", "outputs": [');
    renameInDrafts(shelves.drafts, 'hotel', 'inn');
    expect(await textAt(shelves, key)).toBe('{"domain": "inn", "outputs": [');
  });
});
