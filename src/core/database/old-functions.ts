// The functions that sql.js puts in place of SQLite's own unless told not to. Only runs with the old arithmetic get them.
import type { Database as Handle, SqlJsStatic } from 'sql.js';

/** sql.js has one setting for all its databases, so this does for one what that setting does for each. */
export function registerOldFunctions(module: SqlJsStatic, handle: Handle): void {
  const exported = module as unknown as { _RegisterExtensionFunctions(pointer: number): void };
  exported._RegisterExtensionFunctions((handle as unknown as { db: number }).db);
}

/** Runs synchronous SQL without the warning that each of those functions prints. */
export function withoutWarnings<Result>(work: () => Result): Result {
  const { warn } = console;
  console.warn = () => {};
  try {
    return work();
  } finally {
    console.warn = warn;
  }
}
