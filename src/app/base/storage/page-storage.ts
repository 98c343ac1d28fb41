import { useStore } from 'zustand';
import { PageStorage } from './storage.ts';
import type { TableName } from './tables.ts';

/** This tab's storage. */
export const storage = new PageStorage('rehearsal');

/** A number that grows with each write to a table, this tab's or another's. */
export function useChanges(table: TableName): number | undefined {
  return useStore(storage.status, ({ changes }) => changes[table]);
}

const USERS_WORK: TableName[] = ['summaries', 'scenarios', 'domains', 'suites', 'lessons'];

// A browser may evict what is not persistent. Firefox asks the user, so this waits until there is work to keep.
const stopWaiting = storage.status.subscribe(({ written }) => {
  if (!USERS_WORK.some((table) => written[table])) return;
  stopWaiting();
  navigator.storage?.persist().catch(() => {});
});

// Tests of the page's parts load this where there is no window.
globalThis.addEventListener?.('beforeunload', (event) => {
  if (USERS_WORK.some((table) => storage.hasUnsaved(table))) event.preventDefault();
});
