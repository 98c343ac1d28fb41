import { findNodeAtLocation } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { treeOf } from '../../../formats/json-tree.ts';
import { attempt } from '../../base/storage/drafts.ts';
import { withValue } from '../../base/storage/with-value.ts';

export type Path = (string | number)[];

/** One piece of code in a tool. */
export interface ToolPart {
  kind: 'script' | 'guards' | 'write' | 'result' | 'returns' | 'parameters';
  /** Which guard or write it is. */
  index?: number;
  /** From the tool. */
  path: Path;
  language: 'javascript' | 'sql' | 'json';
  value: Json | undefined;
}

export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

/** The tools in the text of `domain.json`, right or wrong, or `undefined` if it cannot be read. */
export function toolsInText(text: string): JsonObject[] | undefined {
  const manifest = attempt(() => readSingle(text).value);
  if (!isObject(manifest) || !Array.isArray(manifest.tools) || !manifest.tools.every(isObject)) return undefined;
  // What only JSON5 allows cannot be edited in place.
  const listed = findNodeAtLocation(treeOf(text)!, ['tools'])?.children;
  return listed?.length === manifest.tools.length ? manifest.tools : undefined;
}

export function partsOf(tool: JsonObject): ToolPart[] {
  const single = (kind: ToolPart['kind'], language: ToolPart['language']): ToolPart[] =>
    tool[kind] === undefined ? [] : [{ kind, path: [kind], language, value: tool[kind] }];
  return [
    ...single('script', 'javascript'),
    ...listOf(tool.guards).flatMap((guard, index): ToolPart[] =>
      isObject(guard)
        ? [{ kind: 'guards', index, path: ['guards', index, 'require'], language: 'sql', value: guard.require }]
        : [],
    ),
    ...listOf(tool.write).map((value, index): ToolPart => ({
      kind: 'write',
      index,
      path: ['write', index],
      language: 'sql',
      value,
    })),
    ...single('result', 'sql'),
    ...single('returns', 'json'),
    { kind: 'parameters', path: ['parameters'], language: 'json', value: tool.parameters ?? NO_ARGUMENTS },
  ];
}

/** A JSON text without one key or item. The rest stays as it was typed. */
export function without(text: string, path: Path): string {
  const position = path.at(-1)!;
  if (typeof position === 'string') return withValue(text, path, undefined);
  // jsonc-parser leaves a character behind when it removes the last item of a list on one line.
  const items = findNodeAtLocation(treeOf(text)!, path.slice(0, -1))!.children!;
  const [previous, item, next] = [items[position - 1], items[position]!, items[position + 1]];
  if (next) return text.slice(0, item.offset) + text.slice(next.offset);
  if (previous) return text.slice(0, previous.offset + previous.length) + text.slice(item.offset + item.length);
  return withValue(text, path.slice(0, -1), []);
}

const NO_ARGUMENTS = { type: 'object', properties: {} };
const STARTERS = {
  script: {
    script: `({ id }, { sql, state, refuse }) => {
  const [row] = sql.rows('SELECT :id AS id', { id });
  if (!row.id) refuse('not_found');
  return row;
}`,
  },
  sql: { result: 'SELECT :id AS id' },
  canned: { returns: { ok: true } },
};
export type ToolKind = keyof typeof STARTERS;
export const TOOL_KINDS = Object.keys(STARTERS) as ToolKind[];

/** A tool that works as it is, under a name that none of the others has. */
export function newTool(kind: ToolKind, others: JsonObject[]): JsonObject & { name: string } {
  let number = others.length + 1;
  while (others.some(({ name }) => name === `tool_${number}`)) number += 1;
  const parameters =
    kind === 'canned' ? NO_ARGUMENTS : { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
  return { name: `tool_${number}`, description: '', parameters, ...STARTERS[kind] };
}
