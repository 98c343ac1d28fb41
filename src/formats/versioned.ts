import { asText, type JsonObject } from '../core/json.ts';
import type { Parsed } from '../core/shape.ts';

/** A record of a file in the `current` version of its format. Version 1 is migrated, and any other is refused by name. */
export function upToDate(
  record: JsonObject,
  current: number,
  fromVersion1: (record: JsonObject) => JsonObject,
): Parsed<JsonObject> {
  const { version } = record;
  if (version === current) return { value: record };
  if (version === 1) return { value: fromVersion1(record) };
  const code = Number(asText(version)) > current ? 'newer_version' : 'bad_value';
  return { problems: [{ code, name: JSON.stringify(version), detail: `1, ${current}`, field: ['version'] }] };
}
