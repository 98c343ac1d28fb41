import { ToolRefusal, type Tool, type ToolContext } from '../../core/domain/domain.ts';
import { isObject, own, type Json, type JsonObject } from '../../core/json.ts';
import { Records } from '../tau/records.ts';

/** The table that holds upstream's database of the customer. */
const USER_TABLE = 'phone';

/** Objects merge at any depth. Anything else replaces what was there. */
function merged(old: Json | undefined, given: Json): Json {
  if (!isObject(old) || !isObject(given)) return given;
  return {
    ...old,
    ...Object.fromEntries(Object.entries(given).map(([key, value]) => [key, merged(own(old, key), value)])),
  };
}

function refuse(reason: string): never {
  throw new ToolRefusal('invalid_arguments', reason);
}

/** Records by id merge into the table's. A list replaces the table, and has its ids under such a key as `line_id`. */
function mergeTable(context: ToolContext, table: string, given: Json, defaults: JsonObject | undefined): void {
  const records = new Records<Json>(table, table);
  if (isObject(given)) {
    for (const [id, record] of Object.entries(given))
      records.put(context, id, merged(context.state.row(table, id) ?? defaults, record));
    return;
  }
  if (!Array.isArray(given)) refuse(`${table} must be an object or a list`);
  const key = table.replace(/s$/, '_id');
  context.sql.run(`DELETE FROM ${table}`);
  for (const record of given) {
    const id = isObject(record) ? own(record, key) : undefined;
    records.put(
      context,
      typeof id === 'string' ? id : refuse(`a record of ${table} has no ${key}`),
      merged(defaults, record),
    );
  }
}

/** The routine for a task's `initialization_data`. `defaults` are what loading gives a new record, by table. */
export function mergeData(tables: readonly string[], defaults: Record<string, JsonObject> = {}): Tool {
  return {
    name: 'merge_data',
    description: 'Merges data deeply into the agent’s database and the customer’s.',
    parameters: { type: 'object', properties: { agent_data: { type: 'object' }, user_data: { type: 'object' } } },
    writes: true,
    run({ agent_data, user_data }, context) {
      const byTable = { ...(agent_data as JsonObject), ...(user_data && { [USER_TABLE]: user_data }) };
      for (const [table, given] of Object.entries(byTable)) {
        if (!tables.includes(table)) refuse(`there is no table ${table}`);
        mergeTable(context, table, given, defaults[table]);
      }
      return null;
    },
  };
}
