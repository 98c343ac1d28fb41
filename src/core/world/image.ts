import type { IHasher } from 'hash-wasm';
import type { SqlJsStatic } from 'sql.js';
import { Database, loadSqlite } from '../database/database.ts';
import { HashScope } from '../database/hash-scope.ts';
import { loadSha256, StateHasher } from '../database/hasher.ts';
import { hashIgnoreProblems } from '../database/path-problems.ts';
import { SEES_CONNECTION } from '../database/sql-text.ts';
import { State } from '../database/state.ts';
import { describeTables, readTable } from '../database/table.ts';
import type { TableInfo } from '../database/types.ts';
import { checkProblems, inspectQueries } from '../domain/check-problems.ts';
import { withToolsLoaded, type Domain, type DomainInfo } from '../domain/domain.ts';
import { statusProblems } from '../domain/status.ts';
import { RehearsalError, within } from '../problem.ts';
import { ConnectionPool, journaled } from './connection.ts';

const SAMPLE_ROWS = 8;

/** A domain, seeded once. Every world of that domain starts as a copy of it. */
export interface Image {
  domain: Domain;
  /** It serves runs that have this mark. */
  oldArithmetic: boolean;
  info: DomainInfo;
  stateTables: TableInfo[];
  state: State;
  hasher: StateHasher;
  scope(hashIgnore?: readonly string[]): HashScope;
  /** A fresh connection to a copy of the seeded database. */
  open(): Database;
  /** Absent where SQL could tell a lent connection from a fresh one. */
  pool?: ConnectionPool;
}

function inspect(domain: Domain, sql: Database): DomainInfo {
  const { id, version, title, now, hashIgnore, policy, personas, judge, checks, status, conventions } = domain;
  const tables = describeTables(sql, domain.snapshot);
  const [misnamed] = hashIgnoreProblems(tables, hashIgnore);
  if (misnamed) throw new RehearsalError(misnamed);
  const tools = domain.tools.map(({ run, load, inspect, ...tool }) => ({ ...tool, ...inspect?.(sql, tables) }));
  const [faulty] = [...checkProblems(checks, { tools, conventions }), ...statusProblems(status, tools)];
  if (faulty) throw new RehearsalError(faulty);
  inspectQueries(checks ?? [], sql, { tools, conventions, tables });
  const samples = domain.samples ? within(['samples'], () => sql.rows(domain.samples!, {}, SAMPLE_ROWS)) : [];
  return {
    ...{ id, version, title, now, hashIgnore, policy, personas, judge, checks, status, conventions },
    tables,
    tools,
    routines: domain.routines?.map(({ name, description, parameters }) => ({ name, description, parameters })),
    assertions: domain.assertions?.map(({ name, parameters }) => ({ name, parameters })),
    samples,
  };
}

function isReusable({ toolSql, checks }: Domain, sql: Database): boolean {
  const schema = sql.rows('SELECT sql FROM sqlite_schema');
  return toolSql !== undefined && !SEES_CONNECTION.test(JSON.stringify([toolSql, checks, schema]));
}

export async function loadImage(domain: Domain): Promise<Image> {
  return createImage(await withToolsLoaded(domain), await loadSqlite(), await loadSha256());
}

export function createImage(domain: Domain, sqlite: SqlJsStatic, sha256: IHasher, oldArithmetic = false): Image {
  const seeding = new Database(sqlite, domain.now, domain.database, oldArithmetic);
  try {
    domain.populate(seeding);
  } catch (error) {
    seeding.close();
    throw error;
  }
  const bytes = seeding.finish();
  const open = (): Database => new Database(sqlite, domain.now, bytes, oldArithmetic);
  // Read from a copy, as the worlds will: what the seed left temporary or uncommitted is not in it.
  const copy = open();
  try {
    const info = inspect(domain, copy);
    const stateTables = info.tables.filter((table) => table.state);
    const seeded = new Map(stateTables.map((table) => [table.name, readTable(copy, table)]));
    const scope = (extra: readonly string[] = []): HashScope =>
      new HashScope(stateTables, [...domain.hashIgnore, ...extra]);
    return {
      domain,
      oldArithmetic,
      info,
      stateTables,
      state: new State(seeded),
      hasher: new StateHasher(sha256, seeded),
      scope,
      open,
      pool: isReusable(domain, copy) ? new ConnectionPool(() => journaled(open(), stateTables)) : undefined,
    };
  } finally {
    copy.close();
  }
}
