import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import type { Usage } from '../../core/run/events.ts';

export interface DraftCall {
  id: string;
  index?: number;
  name: string;
  args: string;
  opaque: JsonObject;
}

/** An assistant message, as far as it has come. */
export interface Draft {
  text: string;
  calls: DraftCall[];
  opaque: JsonObject;
  finish?: string;
  usage?: Usage;
  error?: Json;
}

// Named, since some providers stream other fields that they then refuse to take back.
const OPAQUE_FIELDS = ['reasoning_content', 'reasoning_details', 'extra_content'];

export function emptyDraft(): Draft {
  return { text: '', calls: [], opaque: {} };
}

/** Adds a streamed chunk, or a whole completion. It trusts nothing about the chunk's shape. */
export function addChunk(draft: Draft, chunk: unknown): void {
  const top = objects(chunk)[0] ?? {};
  const choice = objects(top.choices)[0] ?? {};
  const delta = objects(choice.delta ?? choice.message)[0] ?? {};
  draft.error ||= top.error || choice.error || undefined;
  draft.usage = readUsage(top.usage ?? choice.usage) ?? draft.usage;
  draft.finish = text(choice.finish_reason) || draft.finish;
  draft.text += contentText(delta.content) + text(delta.refusal);
  addOpaque(draft.opaque, delta);
  for (const part of objects(delta.tool_calls)) addCallPart(draft.calls, part);
}

function addCallPart(calls: DraftCall[], part: JsonObject): void {
  const fields = objects(part.function)[0] ?? {};
  const id = text(part.id);
  const name = text(fields.name);
  const args = isObject(fields.arguments) ? JSON.stringify(fields.arguments) : text(fields.arguments);
  const index = typeof part.index === 'number' ? part.index : undefined;

  // An index can be missing, or the same for every call, so a new id starts a new call whatever its index.
  let call = calls.findLast(
    (open) => (index === undefined || open.index === index) && (!id || !open.id || open.id === id),
  );
  // With no ids, or one id for all, only a name after whole arguments shows where the next call starts.
  if (call?.name && name && (args || name !== call.name || !id) && isWhole(call.args)) call = undefined;
  if (!call) {
    if (!id && !name && !args) return;
    calls.push((call = { id, index, name: '', args: '', opaque: {} }));
  }
  call.id ||= id;
  // A name comes in fragments, or whole in every chunk.
  if (name !== call.name) call.name += name;
  call.args += args;
  addOpaque(call.opaque, part);
}

function isWhole(args: string): boolean {
  return args.trimEnd().endsWith('}') && tryParseJson(args) !== undefined;
}

function addOpaque(opaque: JsonObject, delta: JsonObject): void {
  for (const field of OPAQUE_FIELDS) {
    const [before, added] = [opaque[field], delta[field]];
    if (added == null) continue;
    if (typeof added === 'string') opaque[field] = text(before) + added;
    else if (Array.isArray(added)) opaque[field] = added.reduce(addReasoningPart, Array.isArray(before) ? before : []);
    else opaque[field] = isObject(before) && isObject(added) ? { ...before, ...added } : added;
  }
}

/** A signature covers a whole block of reasoning, so a block's fragments are joined again. */
function addReasoningPart(parts: Json[], part: Json): Json[] {
  const last = parts.at(-1);
  const field = isObject(last) && ['text', 'summary'].find((name) => typeof last[name] === 'string');
  if (field && isObject(part) && part.type === last.type && part.index === last.index && !last.signature) {
    parts[parts.length - 1] = { ...last, ...part, [field]: text(last[field]) + text(part[field]) };
  } else {
    parts.push(part);
  }
  return parts;
}

function readUsage(usage: Json | undefined): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const [input, output] = [usage.prompt_tokens, usage.completion_tokens];
  return isCount(input) && isCount(output) ? { input, output } : undefined;
}

function isCount(value: Json | undefined): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function contentText(content: Json | undefined): string {
  return (
    text(content) ||
    objects(content)
      .map((part) => text(part.text))
      .join('')
  );
}

function objects(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

function text(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}
