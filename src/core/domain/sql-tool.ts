import { withRealParameters, withWrittenNames } from '../database/real-parameters.ts';
import { makeRepeatable, parameterNames, splitStatements, unboundParameter } from '../database/sql-text.ts';
import { suggestingNames } from '../database/table.ts';
import type { Row, Sql, TableInfo } from '../database/types.ts';
import type { Json } from '../json.ts';
import { localize } from '../lang.ts';
import { LIMITS } from '../limits.ts';
import { nearest } from '../nearest.ts';
import { RehearsalError, within } from '../problem.ts';
import { argumentNames, numberArguments } from './arguments.ts';
import { ToolRefusal, type Tool } from './domain.ts';
import type { SqlToolSource } from './source.ts';

const ALLOWED_VERBS = ['SELECT', 'WITH', 'VALUES', 'INSERT', 'REPLACE', 'UPDATE', 'DELETE'];

type Field = (string | number)[];

/** Splits SQL into statements, refusing any that could leave the call's transaction. */
export function dataStatements(text: string): string[] {
  return splitStatements(text).map(({ sql, verb }) => {
    if (!ALLOWED_VERBS.includes(verb)) throw new RehearsalError({ code: 'statement_refused', name: verb });
    const unbound = unboundParameter(sql);
    if (unbound) throw new RehearsalError({ code: 'parameter_style', name: unbound });
    makeRepeatable(sql);
    return sql;
  });
}

export function singleStatement(text: string): string {
  const statements = dataStatements(text);
  if (statements.length === 1) return statements[0]!;
  throw new RehearsalError({ code: 'sql_error', detail: `expected one statement, found ${statements.length}` });
}

/** SQLite's compiled program shows every table that a statement can write, through triggers and cascades too. */
export function tablesWritten(sql: Sql, statement: string): string[] {
  return sql.rows(`EXPLAIN ${statement}`).flatMap(({ opcode, p1, p2 }) => {
    if (opcode === 'VUpdate') {
      // The program knows a virtual table only by its address.
      const [virtual] = sql.rows(
        `SELECT group_concat(name, ', ') AS names FROM pragma_table_list WHERE type = 'virtual'`,
      );
      throw new RehearsalError({ code: 'virtual_table', name: String(virtual!.names) });
    }
    if (opcode !== 'OpenWrite' && opcode !== 'Clear') return [];
    const owners = sql.rows(`SELECT tbl_name FROM sqlite_schema WHERE rootpage = :page AND name != 'sqlite_sequence'`, {
      page: (opcode === 'Clear' ? p1 : p2)!,
    });
    return owners.map((owner) => owner.tbl_name as string);
  });
}

/** Whether a statement writes. One that writes outside the snapshot is refused. */
export function writesStateOnly(sql: Sql, tables: readonly TableInfo[], statement: string): boolean {
  const written = suggestingNames(tables, () => tablesWritten(sql, statement));
  const outside = written.find((table) => !tables.some((known) => known.state && known.name === table));
  if (outside) throw new RehearsalError({ code: 'write_outside_state', name: outside });
  return written.length > 0;
}

function resultOf(rows: Row[], many: boolean | undefined): Json {
  if (!many) return rows[0] ?? null;
  if (rows.length <= LIMITS.resultRows) return rows;
  return { rows: rows.slice(0, LIMITS.resultRows), cut: `Only the first ${LIMITS.resultRows} rows are shown.` };
}

/** `at` is where the tool stands in its domain, for the problems that it may have. */
export function sqlTool(source: SqlToolSource, at: Field = []): Tool {
  const { name, description, parameters, side, terminal, many, returns = { ok: true } } = source;
  const statements: { sql: string; field: Field }[] = [];
  const read = (field: Field, split: () => string[]): string[] => {
    const found = within([...at, ...field], split);
    statements.push(...found.map((sql) => ({ sql, field: [...at, ...field] })));
    return found;
  };
  const guards = (source.guards ?? []).map((guard, index) => ({
    ...guard,
    require: read(['guards', index, 'require'], () => [singleStatement(guard.require)])[0]!,
  }));
  const writes = (source.write ?? []).flatMap((text, index) => read(['write', index], () => dataStatements(text)));
  const [result] = source.result ? read(['result'], () => [singleStatement(source.result!)]) : [];
  const hasLangArgument = argumentNames(source).includes('lang');

  const numbers = numberArguments(source);
  const withReals = new Map(statements.map(({ sql }) => [sql, withRealParameters(sql, numbers)]));

  const inspectStatement = (sql: Sql, tables: readonly TableInfo[], statement: string, field: Field): boolean => {
    const isWrite = writesStateOnly(sql, tables, statement);
    // Only a result that writes nothing sees the language, so the state is the same in every one.
    const seesLang = field.at(-1) === 'result' && !isWrite;
    const known = [...argumentNames(source), 'now', ...(seesLang ? ['lang'] : [])];
    const stray = parameterNames(statement).find((parameter) => !known.includes(parameter));
    if (stray) throw new RehearsalError({ code: 'unknown_argument', name: stray, nearest: nearest(stray, known) });
    return isWrite;
  };

  return {
    name,
    description,
    parameters,
    ...(side && { side }),
    ...(terminal && { terminal }),
    writes: writes.length > 0,
    inspect: (sql, tables) => ({
      writes: statements
        .map((statement) =>
          within(statement.field, () => inspectStatement(sql, tables, statement.sql, statement.field)),
        )
        .includes(true),
    }),
    run(args, { sql, lang, oldArithmetic }) {
      const text = (statement: string): string => (oldArithmetic ? statement : withReals.get(statement)!);
      for (const guard of guards) {
        if (sql.rows(text(guard.require), args, 1).length > 0) continue;
        throw new ToolRefusal(guard.error, guard.message && localize(guard.message, lang));
      }
      for (const statement of writes) sql.run(text(statement), args);
      if (!result) return returns;
      const params = hasLangArgument ? args : { ...args, lang };
      const rows = sql.rows(text(result), params, many ? LIMITS.resultRows + 1 : 1);
      return resultOf(text(result) === result ? rows : rows.map(withWrittenNames), many);
    },
  };
}
