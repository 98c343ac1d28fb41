import { parseTree, type Node } from 'jsonc-parser';
import type { Problem } from '../core/problem.ts';
import { type Field, spellingsOf } from '../core/shape.ts';

export const treeOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true });

/** The node of a field in JSON text, or of the nearest thing above it that exists. A property's node has its key. */
export function nodeAt(text: string, field: Field, tree = treeOf(text)): Node | undefined {
  let [value, found] = [tree, tree];
  for (const key of field) {
    const spellings: unknown[] = spellingsOf(String(key));
    const child =
      typeof key === 'number'
        ? value?.children?.[key]
        : value?.children?.find((property) => spellings.includes(property.children?.[0]?.value));
    if (!child) break;
    found = child;
    value = child.type === 'property' ? child.children?.[1] : child;
  }
  return found;
}

/** The first key that an object has twice. A parser keeps only the later value, so a check could vanish unseen. */
export function repeatedKey(node: Node | undefined, at: Field = []): Problem | undefined {
  const keys = new Set<string>();
  for (const [index, child] of (node?.children ?? []).entries()) {
    const [key, value] = child.type === 'property' ? [child.children![0]!.value, child.children![1]] : [index, child];
    if (keys.has(key)) return { code: 'duplicate_key', name: key, field: [...at, key] };
    keys.add(key);
    const below = value?.children && repeatedKey(value, [...at, key]);
    if (below) return below;
  }
  return undefined;
}
