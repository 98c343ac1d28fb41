import { findNodeAtLocation } from 'jsonc-parser';
import { asList, isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { treeOf } from '../../../formats/json-tree.ts';
import { attempt } from '../../base/storage/drafts.ts';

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
    ...asList(tool.guards).flatMap((guard, index): ToolPart[] =>
      isObject(guard)
        ? [{ kind: 'guards', index, path: ['guards', index, 'require'], language: 'sql', value: guard.require }]
        : [],
    ),
    ...asList(tool.write).map((value, index): ToolPart => ({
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
