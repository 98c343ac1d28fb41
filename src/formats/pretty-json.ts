const WIDTH = 76;

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const members = Object.entries(value).flatMap(([key, child]) =>
    child === undefined ? [] : [`${JSON.stringify(key)}: ${inline(child)}`],
  );
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** JSON as a person would lay it out: what fits on a line stays on one. */
export function prettyJson(value: unknown, indent = '', used = 0): string {
  const line = inline(value);
  if (typeof value !== 'object' || value === null || (indent !== '' && used + line.length <= WIDTH)) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).flatMap(([key, child]) => {
    const lead = isList ? inner : `${inner}${JSON.stringify(key)}: `;
    return child === undefined ? [] : [lead + prettyJson(child, inner, lead.length)];
  });
  return lines.length === 0 ? line : `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
