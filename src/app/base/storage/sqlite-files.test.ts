import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { newId } from '../../../core/run/events.ts';
import { customer, runOf, smallDomain } from '../../../testing/runs.ts';
import { eachStorage, storageNamed } from '../../../testing/storage.ts';
import { deleteDomain, duplicateDomain, saveDomain } from './domain-edits.ts';
import { addDomain, ownDomains, resolveDomain } from './domains.ts';
import { addRuns, deleteRuns, loadRun } from './runs.ts';
import { removeUnused } from './unused.ts';

// A worker hashes a domain that has a file.
vi.mock('../background/in-background.ts', () => ({
  inBackground: async (work) => work(await import('../background/content-hash.ts')),
}));

/** Each has a file of its own, so that none is found in what this tab has met. */
const hotel = () => ({ ...smallDomain(), id: 'hotel', database: btoa(newId()) });
const runOn = (domain) => runOf([customer('Hi')], {}, domain);
const filesIn = async (storage) => [...(await storage.list('sqliteFiles')).values()];

eachStorage('a domain’s SQLite file', (newProfile) => {
  test('is kept once for its edits, copies and runs, and each comes back as it went in', async () => {
    const { storage } = await newProfile();
    const source = hotel();
    const stored = await addDomain(storage, source);
    expect(await addDomain(storage, { ...source })).toEqual(stored);
    const edited = await saveDomain(storage, { ...stored, source: { ...source, title: 'Edited' } });
    await duplicateDomain(storage, edited);
    for (const version of [source, edited.source]) await addRuns(storage, [runOn(version)]);
    expect(await filesIn(storage)).toEqual([source.database]);
    expect(JSON.stringify(await resolveDomain(storage, 'hotel'))).toBe(JSON.stringify(edited.source));
    expect((await resolveDomain(storage, 'hotel-copy')).database).toBe(source.database);
    const other = await addDomain(storage, hotel());
    expect(other.source.id).toBe('hotel-2');
  });
});

test.each(['domain', 'run'])(
  'a file outlives its %s, goes with its last user, and returns with Undo',
  async (first) => {
    const storage = storageNamed(newId());
    const source = hotel();
    const [{ id }, run] = [await addDomain(storage, source), runOn(source)];
    await addRuns(storage, [run]);
    const deletions = [async () => (await deleteDomain(storage, id)).undo, () => deleteRuns(storage, [run.id])];
    if (first === 'run') deletions.reverse();
    await deletions[0]();
    await removeUnused(storage);
    expect(await filesIn(storage)).toEqual([source.database]);
    const undo = await deletions[1]();
    await expect.poll(() => filesIn(storage)).toEqual([]);
    await undo();
    await removeUnused(storage);
    expect(await filesIn(storage)).toEqual([source.database]);
  },
);

test('a save brings back the file of a domain that another tab has deleted', async () => {
  const name = newId();
  const [storage, other] = [storageNamed(name), storageNamed(name)];
  const stored = await addDomain(storage, hotel());
  await deleteDomain(other, stored.id);
  await expect.poll(() => filesIn(storage)).toEqual([]);
  await saveDomain(storage, stored);
  expect(await filesIn(other)).toEqual([stored.source.database]);
});

test('a read that fails frees nothing that is in use', async () => {
  const storage = storageNamed(newId());
  const source = hotel();
  await addRuns(storage, [runOn(source)]);
  const { getAll } = IDBObjectStore.prototype;
  const reading = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(function (...args) {
    const request = getAll.apply(this, args);
    if (['summaries', 'domains'].includes(this.name)) this.transaction.abort();
    return request;
  });
  await removeUnused(storage);
  reading.mockRestore();
  expect((await storage.list('domainVersions')).size).toBe(1);
  expect(await filesIn(storage)).toEqual([source.database]);
});

test('a domain is read with a file that the tab has not met, and never without it', async () => {
  const storage = storageNamed(newId());
  const on = (id) => [id, { id, files: {}, revision: 1, source: { ...hotel(), id, database: { key: id } } }];
  await storage.write('sqliteFiles', [['whole', 'AAAA']]);
  await storage.write('domains', [on('whole'), on('unreadable')]);
  expect([...(await ownDomains(storage)).values()].map(({ source }) => source.database)).toEqual(['AAAA']);
});

test.each([1, 2])('the copies of a file that version %i stored become one', async (version) => {
  const [name, source] = [newId(), hotel()];
  const { domain, ...run } = runOn(source);
  const [versions, link] = version === 1 ? ['worlds', 'world'] : ['domainVersions', 'domainHash'];
  const stored = {
    [versions]: { [name]: domain },
    domains: { hotel: { id: 'hotel', source, files: {}, revision: 1 } },
    runs: { [run.id]: { run, [link]: name, revision: 1 } },
  };
  const upgrade = (db) => {
    for (const [table, entries] of Object.entries(stored)) {
      const store = db.createObjectStore(table);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  (await openDB(name, version, { upgrade })).close();
  const storage = storageNamed(name);
  expect(await filesIn(storage)).toEqual([source.database]);
  expect(await resolveDomain(storage, 'hotel')).toEqual(source);
  expect((await loadRun(storage, run.id)).run.domain).toEqual(source);
});
