import type { PageStorage } from '../../base/storage/storage.ts';
import { prefixOf } from '../../base/storage/suite-summary.ts';
import { loadRows } from '../../base/storage/suites.ts';
import type { SuiteRow } from '../../base/storage/tables.ts';

/**
 * Gives a suite's rows in the order of its plan, now and after each write by any tab, until the function that this
 * gives is called. Only the rows that were written are read again.
 */
export function followRows(storage: PageStorage, id: string, onRows: (rows: SuiteRow[]) => void): () => void {
  let rows = new Map<string, SuiteRow>();
  let following = true;
  const stale = new Set<string>();
  const publish = (): void =>
    void (following && onRows([...rows.values()].sort((a, b) => (a.runId < b.runId ? -1 : 1))));
  const readStale = async (): Promise<void> => {
    const keys = [...stale];
    stale.clear();
    if (keys.length === 0 || !following) return;
    const read = await storage.transact(['rows'], ({ get }) => Promise.all(keys.map((key) => get('rows', key))));
    read.forEach((row, index) => (row ? rows.set(row.runId, row) : rows.delete(keys[index]!)));
    publish();
  };
  let reading = loadRows(storage, id).then((loaded) => {
    rows = loaded;
    publish();
  });
  const stopListening = storage.status.subscribe(({ written }, old) => {
    if (written === old.written || !written.rows) return;
    for (const key of written.rows) if (key.startsWith(prefixOf(id))) stale.add(key);
    reading = reading.then(readStale);
  });
  return () => {
    following = false;
    stopListening();
  };
}
