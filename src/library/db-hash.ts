import { isObject, type Json } from '../core/json.ts';
import { HashScope } from '../core/database/hash-scope.ts';
import { hashValue, loadSha256 } from '../core/database/hasher.ts';

const sha256 = await loadSha256();

/** The hash of a snapshot. To get a run's, pass the `hashIgnore` of its domain and its scenario. */
export function dbHash(snapshot: Json, hashIgnore: readonly string[] = []): string {
  if (!isObject(snapshot)) return hashValue(sha256, snapshot);
  const scope = new HashScope([], hashIgnore);
  const hashed = Object.entries(snapshot)
    .filter(([table]) => scope.includesTable(table))
    .map(([table, rows]) => {
      const strip = scope.stripper(table);
      const stripAll = (value: Json): Json => (Array.isArray(value) ? value.map(strip) : strip(value));
      return [
        table,
        isObject(rows) ? Object.fromEntries(Object.entries(rows).map(([key, value]) => [key, stripAll(value)])) : rows,
      ];
    });
  return hashValue(sha256, Object.fromEntries(hashed));
}
