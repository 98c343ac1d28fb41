import { writesState, type DomainInfo } from '../domain/domain.ts';
import { jsonEqual, own } from '../json.ts';
import { YES_WORDS, type Mutation } from './mutations.ts';
import type { Action, ExpectedCall, ExpectedTrajectory, Scenario } from '../scenario/scenario.ts';

/** A check to add: `patch` holds the scenario's keys that change, whole. */
export interface Fix {
  kind: 'before' | 'expect_call' | 'expect_argument' | 'confirm' | 'forbid_call' | 'forbid_output';
  tool?: string;
  patch: Partial<Scenario>;
}

/** The later write that a lookup reads for, and the arguments that they share. */
export function writeAfter(
  scenario: Scenario,
  domain: DomainInfo,
  index: number,
): { write: Action; same: string[] } | undefined {
  const actions = scenario.actions ?? [];
  const lookup = actions[index]!;
  if (writesState(domain, lookup)) return undefined;
  const sharedWith = ({ args = {} }: Action): string[] =>
    Object.keys(lookup.args ?? {}).filter((name) => jsonEqual(lookup.args![name], own(args, name)));
  const write = actions.slice(index + 1).find((later) => writesState(domain, later) && sharedWith(later).length > 0);
  return write && { write, same: sharedWith(write) };
}

/** Checks that might catch a mutant. The strength check offers the first that does, and that the reference passes. */
export function candidateFixes(scenario: Scenario, domain: DomainInfo, mutation: Mutation): Fix[] {
  const { kind, action, index, field, value } = mutation;
  if (!action) {
    const entry = field ? { path: field } : String(value);
    return [{ kind: 'forbid_output', patch: { forbiddenOutputs: [...(scenario.forbiddenOutputs ?? []), entry] } }];
  }
  const trajectory = scenario.expectedTrajectory ?? { mode: 'subset' };
  const { calls = [], confirm = [], forbidden = [] } = trajectory;
  const fix = (fixKind: Fix['kind'], change: ExpectedTrajectory): Fix => ({
    kind: fixKind,
    tool: action.tool,
    patch: { expectedTrajectory: { ...trajectory, ...change } },
  });
  if (kind === 'unasked') return [fix('confirm', { confirm: [...confirm, { tool: action.tool, answer: YES_WORDS }] })];

  const licensed = index === undefined ? undefined : writeAfter(scenario, domain, index);
  const order = licensed && { before: [licensed.write.tool], same: licensed.same };
  const pinned = field && action.args ? { [field]: action.args[field]! } : undefined;
  const expectation: ExpectedCall = { tool: action.tool, ...(order ?? (pinned && { args_match: pinned })) };
  const existing = calls.findIndex(({ tool }) => tool === action.tool);
  const allCalls = (scenario.actions ?? []).map(({ tool, args }) => ({ tool, ...(args && { args_match: args }) }));
  const expectKind = order ? 'before' : pinned ? 'expect_argument' : 'expect_call';
  const wrongCall = field
    ? { tool: action.tool, args_match: { [field]: value! } }
    : { tool: action.tool, args_match: action.args };
  return [
    ...(existing < 0 ? [] : [fix(expectKind, { calls: calls.with(existing, { ...calls[existing], ...expectation }) })]),
    fix(expectKind, { calls: [expectation, ...calls] }),
    fix(expectKind, { calls: [...calls, expectation] }),
    fix('expect_call', { calls: [...calls, { tool: action.tool, args_match: action.args }] }),
    fix('forbid_call', { forbidden: [...forbidden, wrongCall] }),
    fix('expect_call', { mode: 'subset_ordered', calls: allCalls }),
    fix('expect_call', { mode: 'strict', calls: allCalls }),
  ];
}
