import { SEES_CONNECTION } from '../../database/sql-text.ts';
import type { Row, Sql, TableInfo } from '../../database/types.ts';
import { asText, isObject, type Json, type JsonObject } from '../../json.ts';
import { localize } from '../../lang.ts';
import { LIMITS } from '../../limits.ts';
import { nearest } from '../../nearest.ts';
import { RehearsalError } from '../../problem.ts';
import { ScriptStopped, ToolRefusal, type Tool, type ToolContext } from '../domain.ts';
import { dataStatements, writesStateOnly } from '../sql-tool.ts';
import type { Answer } from './sandbox.ts';

const STATEMENTS_KEPT = 200;

const misuse = (text: string): RehearsalError =>
  new RehearsalError({ code: 'script_error', detail: `TypeError: ${text}` });

/** Gives one script's calls their `sql`, `state`, `refuse` and `Math.random`. Its SQL is held to a SQL tool's rules. */
export function answersFor(
  script: string,
  { writes }: Pick<Tool, 'writes'>,
  tables: readonly TableInfo[],
): (context: ToolContext) => Answer {
  const hasOwnConnection = SEES_CONNECTION.test(script);
  const allowed = new Map<string, string[]>();
  const statementsOf = (sql: Sql, text: string): string[] => {
    if (allowed.has(text)) return allowed.get(text)!;
    const statements = dataStatements(text);
    // Whether runs may share a connection was decided from the script's text.
    const hidden = !hasOwnConnection && SEES_CONNECTION.exec(text)?.[0];
    if (hidden) throw misuse(`SQL may hold "${hidden}" only if the script spells it out; bind values as :name`);
    const writing = statements.filter((statement) => writesStateOnly(sql, tables, statement));
    if (writing.length > 0 && !writes) throw misuse('this tool writes, so it needs "writes": true');
    if (allowed.size >= STATEMENTS_KEPT) allowed.clear();
    allowed.set(text, statements);
    return statements;
  };
  const query = (sql: Sql, [text, params, limit]: Json[]): Row[] => {
    if (typeof text !== 'string') throw misuse('a statement must be a string');
    if (params !== null && !isObject(params)) throw misuse('parameters must be an object, such as { id } for :id');
    const most = Math.min(typeof limit === 'number' ? limit : Infinity, LIMITS.scriptRows + 1);
    const results = statementsOf(sql, text).map((statement) => sql.rows(statement, params ?? {}, most));
    if (results.some((rows) => rows.length > LIMITS.scriptRows)) throw new ScriptStopped({ code: 'script_memory' });
    return results.at(-1) ?? [];
  };
  const stateTables = tables.filter(({ state }) => state).map(({ name }) => name);
  const stateTable = (value: Json | undefined): string => {
    const name = String(value);
    if (stateTables.includes(name)) return name;
    const near = nearest(name, stateTables);
    throw misuse(`the snapshot has no table "${name}"${near ? `; the nearest is "${near}"` : ''}`);
  };

  return (context) =>
    ([kind, ...given]) => {
      const [first, second] = given;
      if (kind === 'rows') return query(context.sql, given);
      if (kind === 'run') return void query(context.sql, given);
      if (kind === 'stateRow') return context.state.row(stateTable(first), String(second));
      if (kind === 'stateRows') return [...context.state.rows(stateTable(first))];
      // The database's seeded numbers have 52 bits and a sign.
      if (kind === 'random') return Number(context.sql.rows('SELECT random() AS drawn')[0]!.drawn) / 2 ** 52 + 0.5;
      if (typeof first !== 'string' || first === '') throw misuse('a refusal needs a code, such as "not_found"');
      const message = isObject(second) ? localize(second as JsonObject & { en: string }, context.lang) : second;
      throw new ToolRefusal(first, message ? asText(message) : undefined);
    };
}
