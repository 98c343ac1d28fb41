import { isObject, own, tryParseJson, type Json } from '../json.ts';

const SEGMENT = /\.([^.[\]]+)|\.?\[("(?:[^"\\]|\\.)*"|\d+)\]/y;

/** `users["a.b"].x` gives `users`, `a.b` and `x`. Text that is no path gives `undefined`. */
export function parsePath(path: string): string[] | undefined {
  const text = `.${path}`;
  const segments: string[] = [];
  SEGMENT.lastIndex = 0;
  while (SEGMENT.lastIndex < text.length) {
    const match = SEGMENT.exec(text);
    const segment = match && (match[1] ?? tryParseJson(match[2]!));
    if (segment === null || segment === undefined) return undefined;
    segments.push(String(segment));
  }
  return segments;
}

export function formatPath(segments: readonly string[]): string {
  return segments
    .map((segment, index) =>
      /^[^.[\]]+$/.test(segment) ? `${index ? '.' : ''}${segment}` : `[${JSON.stringify(segment)}]`,
    )
    .join('');
}

export function isIndex(segment: string): boolean {
  return /^(0|[1-9]\d*)$/.test(segment);
}

/** The value that the segments lead to, or `undefined` where they lead nowhere. */
export function descend(root: Json | undefined, segments: readonly string[]): Json | undefined {
  return segments.reduce<Json | undefined>((value, segment) => {
    if (!Array.isArray(value)) return isObject(value) ? own(value, segment) : undefined;
    if (segment === 'length') return value.length;
    return isIndex(segment) ? value[Number(segment)] : undefined;
  }, root);
}

/** Whether one path is at, under or above the other. */
export function pathsOverlap(a: readonly string[], b: readonly string[]): boolean {
  return a.every((segment, index) => index >= b.length || segment === b[index]);
}
