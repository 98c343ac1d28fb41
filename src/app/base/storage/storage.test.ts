import { expect, test, vi } from 'vitest';
import { newId } from '../../../core/run/events.ts';
import { eachStorage, storageNamed } from '../../../testing/storage.ts';

eachStorage('storage', (newProfile) => {
  test('lists more than a page of entries in key order, by prefix', async () => {
    const { storage } = await newProfile();
    const keys = Array.from({ length: 600 }, (_, index) => `a.${String(index).padStart(3, '0')}`);
    await storage.write('rows', [['b.0', 1], ...keys.toReversed().map((key) => [key, key])]);
    await storage.write('rows', [['a.007', undefined]]);
    expect([...(await storage.list('rows', 'a.')).keys()]).toEqual(keys.toSpliced(7, 1));
    expect(await storage.transact(['rows'], ({ keys }) => keys('rows', 'b'))).toEqual(['b.0']);
    expect(await storage.transact(['rows'], ({ all }) => all('rows'))).toHaveLength(600);
  });

  test('keeps none of a transaction whose work throws', async () => {
    const { storage } = await newProfile();
    const { trouble } = storage.status.getState();
    const failing = storage.transact(['rows'], async ({ put }) => {
      put('rows', 'a', 1);
      throw new Error('No.');
    });
    await expect(failing).rejects.toThrow('No.');
    expect(await storage.read('rows', 'a')).toBeUndefined();
    expect(storage.status.getState().trouble).toBe(trouble);
  });

  test('lets no transaction slip into another', async () => {
    const { storage, newTab } = await newProfile();
    const count = (tab) =>
      tab.transact(['rows'], async ({ get, put }) => put('rows', 'n', ((await get('rows', 'n')) ?? 0) + 1));
    const tabs = [storage, newTab()];
    await Promise.all(Array.from({ length: 20 }, (_, index) => count(tabs[index % 2])));
    expect(await storage.read('rows', 'n')).toBe(20);
  });

  test('tells every tab which keys were written, and nothing of a transaction that only read', async () => {
    const { storage, newTab } = await newProfile();
    const other = newTab();
    await storage.transact(['runs'], ({ get }) => get('runs', 'a'));
    await storage.transact(['runs', 'rows'], async ({ put }) => put('rows', 'a', 1));
    await vi.waitFor(() => expect(other.status.getState().written).toEqual({ rows: ['a'] }));
    expect(other.status.getState().changes).toEqual({ rows: 1 });
  });
});

test('what a full disk refuses is held and read back, said not to be saved, and saved when there is room', async () => {
  const name = newId();
  const storage = storageNamed(name);
  await storage.write('rows', [['a', 1]]);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await storage.write('rows', [['b', 2]]);
  await storage.write('suites', [['s', 'old']]);
  put.mockRestore();
  expect([...(await storage.list('rows')).values()]).toEqual([1, 2]);
  expect(storage.status.getState().trouble).toBe('failing');
  expect([...(await storageNamed(name).list('rows')).values()]).toEqual([1]);
  expect(storage.hasUnsaved('rows')).toBe(true);

  await storage.write('suites', [['s', 'new']]);
  await vi.waitFor(() => expect(storage.status.getState().trouble).toBeUndefined(), 5000);
  expect(storage.hasUnsaved('rows')).toBe(false);
  expect([...(await storageNamed(name).list('rows')).values()]).toEqual([1, 2]);
  expect(await storageNamed(name).read('suites', 's')).toBe('new');
});
