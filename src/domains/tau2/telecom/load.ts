import { parse } from 'smol-toml';
import type { Sql } from '../../../core/database/types.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { loadTable } from '../../tau/records.ts';
import { CARRIER_DEFAULTS, PHONE_DEFAULTS } from './defaults.ts';
import { phoneRows } from './phone/state.ts';

const TIME = /^(\d{4}-\d\d-\d\d)T(?=\d\d:\d\d)/;

/** The record with every default, at any depth, and its times written with a space. */
function completed(defaults: Json | undefined, given: Json | undefined): Json {
  if (typeof given === 'string') return given.replace(TIME, '$1 ');
  if (!isObject(defaults) || !isObject(given)) return given ?? defaults ?? null;
  const keys = Object.keys({ ...defaults, ...given });
  return Object.fromEntries(keys.map((key) => [key, completed(defaults[key], given[key])]));
}

export function populate(sql: Sql, textOf: (file: string) => string): void {
  const carrier = parse(textOf('db.toml')) as Record<string, JsonObject[] | undefined>;
  for (const [table, defaults] of Object.entries(CARRIER_DEFAULTS)) {
    const id = Object.keys(defaults)[0]!;
    const records = (carrier[table] ?? []).map((record) => [record[id], completed(defaults, record)]);
    loadTable(sql, table, JSON.stringify(Object.fromEntries(records)));
  }
  const phone = completed(PHONE_DEFAULTS, parse(textOf('user_db.toml')) as JsonObject);
  loadTable(sql, phoneRows.table, JSON.stringify(phone));
}
