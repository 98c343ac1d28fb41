import { ownDomains } from '../storage/domains.ts';
import { useChanges, storage } from '../storage/page-storage.ts';
import type { StoredDomain, TableName, Tables } from '../storage/tables.ts';
import { useAsync } from './use-async.ts';

/** A table's entries, kept up with this tab's writes and others'. It is `undefined` until they have been read. */
export function useTable<Name extends TableName>(table: Name): Tables[Name][] | undefined {
  const changes = useChanges(table);
  return useAsync(async () => [...(await storage.list(table)).values()], [table, changes]).value;
}

export function useOwnDomains(): StoredDomain[] | undefined {
  const changes = useChanges('domains');
  return useAsync(async () => [...(await ownDomains(storage)).values()], [changes]).value;
}
