import { expect, test, vi } from 'vitest';
import { smallDomain } from '../../../testing/runs.ts';
import { eachStorage, storageNamed } from '../../../testing/storage.ts';
import { deleteDomain, duplicateDomain, saveDomain } from './domain-edits.ts';
import { addDomain, domainsOf, ownDomains, resolveDomain, unusedDomainName } from './domains.ts';
import { addSet } from './scenarios.ts';

const hotel = (more = {}) => ({ ...smallDomain(), id: 'hotel', ...more });
const changed = (stored, change) => ({ ...stored, source: { ...stored.source, ...change } });
const names = async (storage) => [...(await storage.list('domains')).values()].map(({ source }) => source.id).sort();

eachStorage('a user’s domains', (newProfile) => {
  test('someone else’s namesake is kept under a free name, once, and its scenarios go with it', async () => {
    const { storage } = await newProfile();
    await addDomain(storage, hotel({ title: 'Mine' }));
    const theirs = hotel({ title: 'Theirs' });
    const [{ scenario }] = await addSet(storage, 'Shared', [{ id: 'a', domain: 'hotel' }], [theirs]);
    expect(await resolveDomain(storage, scenario.domain)).toMatchObject({ id: 'hotel-2', title: 'Theirs' });
    await addDomain(storage, Object.fromEntries(Object.entries(theirs).reverse()));
    expect(await names(storage)).toEqual(['hotel', 'hotel-2']);
  });

  test('a save shows at once in its own tab, and in another once that has heard of it', async () => {
    const { storage, newTab } = await newProfile();
    const stored = await addDomain(storage, hotel({ title: 'Old' }));
    const other = newTab();
    for (const tab of [storage, other]) expect((await resolveDomain(tab, 'hotel')).title).toBe('Old');
    await saveDomain(storage, changed(stored, { title: 'New' }));
    expect((await resolveDomain(storage, 'hotel')).title).toBe('New');
    await expect.poll(async () => (await resolveDomain(other, 'hotel')).title).toBe('New');
  });

  test('a new name is the same domain, and its scenarios follow with their comments', async () => {
    const { storage } = await newProfile();
    const stored = await addDomain(storage, hotel());
    const text = '{"id": "a", /* why */ "domain": "hotel"}';
    const [own, other] = await addSet(storage, 'Set', [{ id: 'a', domain: 'hotel' }, { id: 'b' }], [], [text]);
    expect((await saveDomain(storage, changed(stored, { id: 'inn' }))).id).toBe(stored.id);
    expect(await names(storage)).toEqual(['inn']);
    const moved = await storage.read('scenarios', own.key);
    expect([moved.scenario.domain, moved.text]).toEqual(['inn', text.replace('hotel', 'inn')]);
    expect(await storage.read('scenarios', other.key)).toEqual(other);
  });

  test('a name that another domain has is refused, and nothing changes', async () => {
    const { storage } = await newProfile();
    const stored = await addDomain(storage, hotel());
    await addDomain(storage, hotel({ id: 'inn' }));
    await expect(saveDomain(storage, changed(stored, { id: 'inn' }))).rejects.toMatchObject({
      problem: { code: 'duplicate_id', name: 'inn' },
    });
    expect(await names(storage)).toEqual(['hotel', 'inn']);
  });

  test('edits from two tabs are both kept', async () => {
    const { storage, newTab } = await newProfile();
    const stored = await addDomain(storage, hotel());
    await saveDomain(newTab(), changed(stored, { title: 'First' }));
    const second = await saveDomain(storage, changed(stored, { title: 'Second' }));
    expect(await resolveDomain(storage, 'hotel')).toMatchObject({ title: 'First' });
    expect(await resolveDomain(storage, 'hotel-2')).toMatchObject({ title: 'Second' });
    expect(JSON.parse(second.files['domain.json']).id).toBe('hotel-2');
  });

  test('edits begun before a deletion are saved after its undoing', async () => {
    const { storage } = await newProfile();
    const stored = await saveDomain(storage, await addDomain(storage, hotel()));
    await (await deleteDomain(storage, stored.id)).undo();
    expect((await saveDomain(storage, changed(stored, { title: 'Edited' }))).id).toBe(stored.id);
    expect(await names(storage)).toEqual(['hotel']);
  });

  test('a deleted domain’s scenarios are not adopted by a new one, and return to it under any name', async () => {
    const { storage } = await newProfile();
    const stored = await addDomain(storage, hotel());
    const [{ key }] = await addSet(storage, 'Set', [{ id: 'a', domain: 'hotel' }]);
    const { orphans, undo } = await deleteDomain(storage, stored.id);
    expect(orphans).toBe(1);
    expect(await unusedDomainName(storage, 'hotel')).toBe('hotel-2');
    await addDomain(storage, hotel({ title: 'Imported' }));
    await undo();
    expect((await storage.read('domains', stored.id)).source.id).toBe('hotel-2');
    expect((await storage.read('scenarios', key)).scenario.domain).toBe('hotel-2');
  });

  test('a missing domain does not keep a set’s others from being found', async () => {
    const { storage } = await newProfile();
    const { source } = await addDomain(storage, hotel());
    const scenarios = [{ id: 'a', domain: 'gone' }, { id: 'b', domain: 'hotel' }, { id: 'c' }];
    expect(await domainsOf(storage, scenarios)).toEqual({ domains: [source, 'shop@2'], missing: ['gone'] });
  });

  test('a duplicate is a domain of its own, and takes no scenario along', async () => {
    const { storage } = await newProfile();
    const stored = await addDomain(storage, hotel());
    const [own] = await addSet(storage, 'Set', [{ id: 'a', domain: 'hotel' }]);
    await duplicateDomain(storage, stored);
    expect(await names(storage)).toEqual(['hotel', 'hotel-copy']);
    expect(await storage.read('scenarios', own.key)).toEqual(own);
  });
});

test('domains are read once between writes, unless that read failed', async () => {
  const storage = storageNamed('read-once');
  await addDomain(storage, hotel());
  const reading = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementationOnce(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
  expect((await ownDomains(storage)).size).toBe(0);
  storage.status.setState({ trouble: undefined });
  for (let time = 0; time < 3; time++) expect((await ownDomains(storage)).size).toBe(1);
  expect(reading).toHaveBeenCalledTimes(2);
  reading.mockRestore();
});
