import { notOneOf } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import { requiredArguments } from './arguments.ts';
import type { Status, ToolInfo } from './domain.ts';

/** The tools that a status names and cannot use: unknown ones, and those that write or need an argument. */
export function statusProblems(status: Status | undefined, tools: readonly ToolInfo[]): Problem[] {
  const usable = tools.filter((tool) => !tool.writes && requiredArguments(tool).length === 0).map(({ name }) => name);
  return (status?.tools ?? []).flatMap((name, index): Problem[] => {
    return usable.includes(name) ? [] : [notOneOf(name, usable, ['status', 'tools', index])];
  });
}
