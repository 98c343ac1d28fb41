import { asText, isObject, tryParseJson, type Json, type JsonObject } from '../../../core/json.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { each, either, objectAt, shallow, type Answer, type Part } from '../parts.ts';

export interface Span {
  id: string;
  parent?: string;
  trace: string;
  /** In nanoseconds, as near as a number holds them. */
  start: number;
  failed: boolean;
  /** By their dotted names. */
  attributes: JsonObject;
}

/** What a span tells. An `agent` span repeats its model spans, and counts only where there are none. */
export type Told =
  | { kind: 'model' | 'agent'; input: Part[]; output: Part[] }
  | { kind: 'tool'; tool: string; args?: Json; answer?: Answer };

/** One set of attribute names. It gives nothing for a span that is not its own, or holds no content. */
export type Convention = (attributes: JsonObject) => Told | undefined;

/** OTLP's `{stringValue}`, `{arrayValue}` and so on, as plain JSON. */
function plainValue(typed: Json | undefined): Json {
  const value = objectAt(typed);
  const [list, pairs, integer] = ['arrayValue', 'kvlistValue', 'intValue'].map((key) => either(value, key));
  if (list) return [objectAt(list).values ?? []].flat().map(plainValue);
  if (pairs) return fromPairs(objectAt(pairs), 'values');
  return integer === undefined ? (Object.values(value)[0] ?? null) : Number(integer);
}

const fromPairs = (holder: JsonObject, key: string): JsonObject =>
  Object.fromEntries(each(holder, key, (pair) => [[asText(pair.key), plainValue(pair.value)]]));

function attributesOf(holder: JsonObject): JsonObject {
  return Array.isArray(holder.attributes) ? fromPairs(holder, 'attributes') : objectAt(holder.attributes);
}

const traceOf = (value: JsonObject): Json | undefined =>
  either(value, 'traceId') ?? either(objectAt(value.context ?? value.spanContext), 'traceId');

function toSpan(value: JsonObject): Span[] {
  const parent = either(value, 'parentSpanId') || either(value, 'parentId') || objectAt(value.parentSpanContext).spanId;
  const time = either(value, 'startTimeUnixNano') ?? either(value, 'startTime') ?? 0;
  const [seconds, nanos] = Array.isArray(time) ? time.map(Number) : [0, Number(time)];
  const status = objectAt(value.status);
  // Content may be kept apart, in an event of the span.
  const events = Array.isArray(value.events) ? value.events.filter(isObject).map(attributesOf) : [];
  return [
    {
      id: asText(either(value, 'spanId') ?? either(objectAt(value.context ?? value.spanContext), 'spanId') ?? value.id),
      parent: parent ? asText(parent) : undefined,
      trace: asText(traceOf(value)),
      start: seconds! * 1e9 + nanos! || Date.parse(asText(time)) * 1e6 || 0,
      failed: /^2$|ERROR/i.test(asText(status.code ?? status.status_code ?? value.status_code)),
      attributes: Object.fromEntries([...events, attributesOf(value)].flatMap((own) => Object.entries(own))),
    },
  ];
}

const keyOf = (value: JsonObject, ...keys: string[]): string => keys.find((key) => key in value) ?? keys[0]!;
const BATCHES = ['resourceSpans', 'resource_spans', 'batches'];
const isSpan = (value: Json | undefined): boolean => isObject(value) && 'attributes' in value && !!traceOf(value);

export const holdsSpans = (value: JsonObject): boolean =>
  isSpan(value) || BATCHES.slice(0, 2).some((key) => key in value) || [value.spans].flat().some(isSpan);

/** The spans of an OTLP batch or of a list, or the one that a record is. */
export function spansIn(value: JsonObject): Span[] {
  if (isSpan(value)) return toSpan(value);
  const inScope = (scope: JsonObject): Span[] => each(scope, 'spans', toSpan);
  const inResource = (resource: JsonObject): Span[] =>
    each(resource, keyOf(resource, 'scopeSpans', 'scope_spans', 'instrumentationLibrarySpans'), inScope);
  return [...inScope(value), ...each(value, keyOf(value, ...BATCHES), inResource)];
}

/** An attribute that holds JSON, as text or as it is. Exporters cut long ones. */
export function jsonAt(attributes: JsonObject, name: string): JsonObject {
  const given = attributes[name] ?? null;
  const value = typeof given === 'string' ? shallow(tryParseJson(given)) : given;
  if (value === undefined) throw new RehearsalError({ code: 'attribute_cut', name });
  return { [name]: value };
}

/** The entries of a list that was flattened into `PREFIX.0.key`, each with its keys below the index. */
export function listAt(attributes: JsonObject, prefix: string): JsonObject[] {
  const entries = new Map<number, JsonObject>();
  for (const [name, value] of Object.entries(attributes)) {
    const [, index, key] = (name.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(name.slice(prefix.length))) || [];
    if (key) entries.set(Number(index), { ...entries.get(Number(index)), [key]: value });
  }
  return [...entries].sort(([a], [b]) => a - b).map(([, entry]) => entry);
}
