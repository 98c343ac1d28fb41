import type { ToolSpec } from '../../../core/domain/domain.ts';

/** The tools that have every typed word. Those that have them in their name come first. */
export function findTools(tools: ToolSpec[], typed: string): ToolSpec[] {
  const words = typed.toLowerCase().split(/[\s_]+/);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return tools
    .filter(({ name, description }) => hasAll(`${name} ${description}`))
    .sort((a, b) => Number(hasAll(b.name)) - Number(hasAll(a.name)));
}
