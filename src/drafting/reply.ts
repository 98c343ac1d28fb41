// A model's reply as data: finding its JSON, and laying it over what was written before.
import { asList, asText, isObject, type Json, type JsonObject } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import { RehearsalError } from '../core/problem.ts';
import { withoutThinking } from '../core/run/history.ts';
import { readSingle } from '../formats/json-records.ts';
import { SCENARIOS, type Draft } from './draft.ts';

/** The lists that are edited entry by entry, and the key that names an entry. */
const NAMED = { tools: 'name', checks: 'id', personas: 'id' };

const nameOf = (entry: Json, key: string): Json | undefined => (isObject(entry) ? entry[key] : undefined);

/** An entry takes the place of the one of its name, and `"remove": true` deletes that. */
function merged<Entry extends Json>(old: Entry[], given: Entry[], key: string): Entry[] {
  const byName = new Map([...old, ...given].map((entry) => [nameOf(entry, key) ?? entry, entry]));
  return [...byName.values()].filter((entry) => !nameOf(entry, 'remove'));
}

export function withEdit(domain: JsonObject, { moreSchema, moreSeed, ...edit }: JsonObject, lang: Lang): JsonObject {
  const next = { ...domain, ...edit };
  for (const [list, key] of Object.entries(NAMED))
    if (Array.isArray(edit[list])) next[list] = merged(asList(domain[list]), edit[list], key);
  for (const [key, more] of Object.entries({ schema: moreSchema, seed: moreSeed }))
    if (more) next[key] = `${asText(next[key] ?? '').trimEnd()}\n${asText(more)}\n`;
  if (typeof edit.policy === 'string')
    next.policy = { ...(isObject(domain.policy) && domain.policy), [lang]: edit.policy };
  return next;
}

/** Throws when the reply holds no edit. Prose or a code fence around the JSON is passed over. */
export function withReply(draft: Draft, reply: string): Draft {
  const text = withoutThinking(reply);
  const start = text.search(/\{\s*"/);
  const json = start < 0 ? '{}' : text.slice(start, text.lastIndexOf('}') + 1 || undefined);
  const { domain, scenarios } = readSingle(json).value as JsonObject;
  const given = asList(scenarios).filter(isObject);
  if (!isObject(domain) && given.length === 0)
    throw new RehearsalError({ code: 'missing_key', name: draft.stage === 'domain' ? 'domain' : 'scenarios' });
  return {
    ...draft,
    begun: true,
    edits: isObject(domain) ? [...draft.edits, domain] : draft.edits,
    scenarios: merged(draft.scenarios, given, 'id').slice(0, SCENARIOS),
  };
}
