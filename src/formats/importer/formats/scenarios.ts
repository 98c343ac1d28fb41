import { distance } from 'fastest-levenshtein';
import { asText, type JsonObject } from '../../../core/json.ts';
import type { Problem } from '../../../core/problem.ts';
import { scenarioFields, scenarioSchema } from '../../../core/scenario/schema.ts';
import { parseShape } from '../../../core/shape.ts';
import { unlessKeyRepeats, type Format } from '../format.ts';

const plain = (key: string): string => key.toLowerCase().replace(/[_\s-]/g, '');
const KEYS = Object.keys(scenarioFields).map(plain);
/** Other tools' records have these keys too, so they prove little. */
const COMMON_KEYS = ['id', 'title', 'domain', 'lang', 'tags', 'outputs', 'metadata'];

const sorted = (key: string): string => [...key].sort().join('');

/** One slip for every four letters or so, or the right letters in the wrong order. */
function isTypoOf(known: string, typed: string): boolean {
  const slips = Math.max(1, Math.floor(known.length / 4));
  if (Math.abs(typed.length - known.length) > slips) return false;
  return distance(typed, known) <= slips || sorted(typed) === sorted(known);
}

/** The scenario's key that this one is, or is a typo of. */
function meantKey(key: string): string | undefined {
  const typed = plain(key);
  return KEYS.includes(typed) ? typed : KEYS.find((known) => isTypoOf(known, typed));
}

/** A scenario has no mark. Its keys are all a scenario's, or half are and one of those is no other record's. */
function looksLikeScenario(value: JsonObject): boolean {
  const keys = Object.keys(value);
  const own = keys.flatMap((key) => meantKey(key) ?? []);
  if (own.length === keys.length) return keys.length > 0;
  return own.length * 2 >= keys.length && own.some((key) => !COMMON_KEYS.includes(key));
}

const noIds = (): Set<string> => new Set();

export const scenarios: Format = {
  detect: looksLikeScenario,
  *read(records, _, file) {
    const ids = file.remembered(noIds);
    for (const record of records) {
      const id = asText(record.value.id ?? '');
      const { value: scenario, problems = [] } = unlessKeyRepeats(record, parseShape(scenarioSchema, record.value));
      const repeated: Problem[] = id && ids.has(id) ? [{ code: 'duplicate_id', name: id, field: ['id'] }] : [];
      ids.add(id);
      yield { record, item: { kind: 'scenario', id, scenario }, problems: [...repeated, ...problems] };
    }
  },
};
