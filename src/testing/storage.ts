import 'fake-indexeddb/auto';
import { describe, onTestFinished, vi } from 'vitest';
import { PageStorage } from '../app/base/storage/storage.ts';
import { newId } from '../core/run/events.ts';

/** A tab's storage, closed when the test ends. Tabs that are given one name share a database. */
export function storageNamed(name) {
  const storage = new PageStorage(name);
  onTestFinished(() => storage.close());
  return storage;
}

/** A storage whose database cannot be opened, as where a browser forbids it. */
async function inMemory() {
  const storage = storageNamed(newId());
  vi.stubGlobal('indexedDB', undefined);
  await storage.read('runs', '');
  vi.unstubAllGlobals();
  return storage;
}

/**
 * Runs a group of tests over IndexedDB and over memory. Within a test, `await newProfile()` gives `{ storage, newTab }`
 * on an empty database. `newTab()` gives another tab's storage; memory has only the one tab, and gives that again.
 */
export function eachStorage(title, tests) {
  describe(`${title}, in IndexedDB`, () =>
    tests(async () => {
      const name = newId();
      return { storage: storageNamed(name), newTab: () => storageNamed(name) };
    }));
  describe(`${title}, in memory`, () =>
    tests(async () => {
      const storage = await inMemory();
      return { storage, newTab: () => storage };
    }));
}
