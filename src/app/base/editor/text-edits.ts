import { createScanner, findNodeAtLocation, type Node } from 'jsonc-parser';
import { isObject, own, type Json } from '../../../core/json.ts';
import { spellingsOf, type Field } from '../../../core/shape.ts';
import { treeOf } from '../../../formats/json-tree.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { withValue } from '../storage/with-value.ts';

// Edits of one place in a valid JSON text. The rest stays as it was typed, comments and all.

const nodeOf = (text: string, field: Field): Node | undefined => findNodeAtLocation(treeOf(text)!, field);
const endOf = ({ offset, length }: Node): number => offset + length;
const replaced = (text: string, node: Node, by: string): string =>
  text.slice(0, node.offset) + by + text.slice(endOf(node));

/** A scenario's keys as its text spells them, and the value there. `null` counts as absent, as it does for the schema. */
export function spelled(root: Json, keys: string[]): { field: string[]; value?: Json; blocked?: boolean } {
  const field: string[] = [];
  let value: Json | undefined = root;
  for (const key of keys) {
    const object: Json = value ?? {};
    if (!isObject(object)) return { field, blocked: true };
    const spelling: string = spellingsOf(key).find((each) => Object.hasOwn(object, each)) ?? key;
    field.push(spelling);
    value = own(object, spelling) ?? undefined;
  }
  return { field, value };
}

/** Sets a value, and makes the lists and objects above it that are absent or `null`. `undefined` removes it. */
export function setAt(text: string, field: Field, value: Json | undefined): string {
  if (value === undefined) return removeAt(text, field);
  const node = nodeOf(text, field);
  if (node) {
    const line = text.slice(text.lastIndexOf('\n', node.offset) + 1, node.offset);
    return replaced(text, node, prettyJson(value, /^\s*/.exec(line)![0] || ' '));
  }
  const [above, key] = [field.slice(0, -1), field.at(-1)!];
  const parent = nodeOf(text, above);
  if (!parent || parent.type === 'null')
    return setAt(text, above, typeof key === 'number' ? [value] : { [key]: value });
  return setAt(withValue(text, field, null), field, value);
}

/** Cuts a span, and its line too if nothing else is on it. */
function cut(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return /^[ \t]*\r?\n/.test(after)
    ? before.replace(/(\r?\n)?[ \t]*$/, '') + after
    : before + after.replace(/^[ \t]+/, '');
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** jsonc-parser's own removal takes the neighbours' comments along, and breaks a list that stands on one line. */
function removeAt(text: string, field: Field): string {
  const value = nodeOf(text, field);
  if (!value) return text;
  const node = value.parent!.type === 'property' ? value.parent! : value;
  const siblings = node.parent!.children!;
  const previous = siblings[siblings.indexOf(node) - 1];
  const without = (from: string, at: number): string => from.slice(0, at) + from.slice(at + 1);
  const comma = commaAfter(text, node);
  if (comma !== undefined) return cut(without(text, comma), node.offset, endOf(node));
  const rest = cut(text, node.offset, endOf(node));
  return previous ? without(rest, commaAfter(text, previous)!) : rest;
}

export function renameAt(text: string, field: Field, key: string): string {
  return replaced(text, nodeOf(text, field)!.parent!.children![0]!, JSON.stringify(key));
}

/** Swaps an entry of a list with the one before it. */
export function moveUpAt(text: string, list: Field, index: number): string {
  const [first, second] = nodeOf(text, list)!.children!.slice(index - 1) as [Node, Node];
  const source = (node: Node): string => text.slice(node.offset, endOf(node));
  return replaced(replaced(text, second, source(first)), first, source(second));
}
