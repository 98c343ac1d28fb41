import { useAsync } from './use-async.ts';
import { list, useStorage } from '../storage/database.ts';
import type { TableName, Tables } from '../storage/tables.ts';

/** A table's entries, kept up with this tab's writes and others'. It is `undefined` until they have been read. */
export function useTable<Name extends TableName>(table: Name): Tables[Name][] | undefined {
  const changes = useStorage((state) => state.changes[table]);
  return useAsync(async () => [...(await list(table)).values()], [table, changes]).value;
}
