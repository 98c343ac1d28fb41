import { parseArguments } from '../domain/arguments.ts';
import type { Call } from '../domain/call.ts';
import type { JsonObject } from '../json.ts';
import { callsOf, type Run } from '../run/events.ts';
import type { ExpectedCall, Scenario } from '../scenario/scenario.ts';

/** What some logs show of one tool. */
export interface ToolUse {
  tool: string;
  calls: number;
  logs: number;
  /** The arguments of its first call. */
  args: JsonObject;
  /** The tools that some log calls before it. */
  after: string[];
}

/** A check on one tool. */
export type ToolRule = 'called' | 'calledSo' | 'confirmed' | 'forbidden' | `after ${string}`;

export interface ChosenChecks {
  rules: ReadonlyMap<string, ToolRule>;
  /** No tool may be called that the logs do not show. */
  noOthers: boolean;
  criteria: string[];
}

const EARLIER_TOOLS = 5;

export function toolUses(logs: readonly Run[]): ToolUse[] {
  const uses = new Map<string, ToolUse>();
  for (const log of logs) {
    const seen = new Set<string>();
    for (const { tool, args } of callsOf(log).flatMap((call): Call[] => [call, ...(call.nested ?? [])])) {
      const use = uses.get(tool) ?? { tool, calls: 0, logs: 0, args: parseArguments(args) ?? {}, after: [] };
      uses.set(tool, use);
      use.calls += 1;
      if (seen.has(tool)) continue;
      use.logs += 1;
      use.after = [...new Set([...use.after, ...seen])].slice(0, EARLIER_TOOLS);
      seen.add(tool);
    }
  }
  return [...uses.values()];
}

export function withChecks(
  scenario: Scenario,
  uses: readonly ToolUse[],
  { rules, noOthers, criteria }: ChosenChecks,
): Scenario {
  const some = <Entry>(list: Entry[]): Entry[] | undefined => (list.length > 0 ? list : undefined);
  const having = (rule: ToolRule): { tool: string }[] | undefined =>
    some(uses.flatMap(({ tool }) => (rules.get(tool) === rule ? [{ tool }] : [])));
  const calls = uses.flatMap(({ tool, args }): ExpectedCall[] => {
    const rule = rules.get(tool);
    if (rule?.startsWith('after ')) return [{ tool: rule.slice('after '.length), optional: true, before: [tool] }];
    return rule === 'called' ? [{ tool }] : rule === 'calledSo' ? [{ tool, args_match: args }] : [];
  });
  const trajectory = {
    mode: 'subset',
    calls: some(calls),
    allowed: noOthers ? uses.map(({ tool }) => tool) : undefined,
    confirm: having('confirmed'),
    forbidden: having('forbidden'),
  };
  const expectedTrajectory = rules.size > 0 || noOthers ? trajectory : undefined;
  return JSON.parse(JSON.stringify({ ...scenario, expectedTrajectory, criteria: some(criteria) })) as Scenario;
}
