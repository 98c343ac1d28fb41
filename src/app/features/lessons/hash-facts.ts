import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { isObject, jsonEqual, nestsDeeperThan, tryParseJson, type JsonObject } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { treeOf } from '../../../formats/json-tree.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';

/** The state that the hash explorer starts from. */
export const ORIGINAL = { status: 'refunded', amount: 0.3, items: ['cable', 'plug'] };

export function stateIn(text: string): JsonObject | undefined {
  const parsed = tryParseJson(text);
  return isObject(parsed) && !nestsDeeperThan(parsed, LIMITS.jsonDepth) ? parsed : undefined;
}

const amountNode = (json: string): Node | undefined => findNodeAtLocation(treeOf(json)!, ['amount']);

/** The amount as it is written, since `0.30` and `3e-1` parse to the same number as `0.3`. */
function amountIn(text: string): string | undefined {
  const node = amountNode(text);
  return node?.type === 'number' ? text.slice(node.offset, node.offset + node.length) : undefined;
}

/** The text after an edit of its state. An amount that the edit leaves alone stays as it was written. */
export function afterEdit(text: string, edit: (state: JsonObject) => JsonObject): string {
  const before = stateIn(text);
  const after = edit(before ?? ORIGINAL);
  const edited = prettyJson(after);
  const written = before && before.amount === after.amount && amountIn(text);
  const node = written && amountNode(edited);
  return node ? edited.slice(0, node.offset) + written + edited.slice(node.offset + node.length) : edited;
}

/** What the student has changed, whether by a button or by typing. */
export function hashFacts(text: string): JsonObject | null {
  const state = stateIn(text);
  if (!state) return null;
  const { items } = state;
  return {
    equal: jsonEqual(state, ORIGINAL),
    keysMoved: Object.keys(state).join() !== Object.keys(ORIGINAL).join(),
    numberChanged: amountIn(text) !== String(ORIGINAL.amount),
    arrayReversed: jsonEqual(items, ORIGINAL.items.toReversed()),
    valuesKept: Array.isArray(items) && jsonEqual({ ...state, items: items.toSorted() }, ORIGINAL),
  };
}
