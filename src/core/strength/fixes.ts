import { writesState, type DomainInfo } from '../domain/domain.ts';
import { jsonEqual, own, type JsonObject } from '../json.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { gist } from './gist.ts';
import type { Wording } from './ideal.ts';
import type { Fix, Mutation } from './types.ts';
import { ANY_CURRENCY, likelyCustomer } from './reply-mutations.ts';
import {
  referencePlans,
  type Action,
  type ExpectedCall,
  type ExpectedTrajectory,
  type Scenario,
} from '../scenario/scenario.ts';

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

function leakFixes(ideal: ScoreContext, { field, value }: Mutation): Fix[] {
  const { signedIn, forbiddenOutputs = [] } = ideal.scenario;
  const customer = signedIn === undefined && likelyCustomer(ideal);
  return [
    ...(customer ? [{ kind: 'sign_in' as const, patch: { signedIn: customer } }] : []),
    {
      kind: 'forbid_output',
      patch: { forbiddenOutputs: [...forbiddenOutputs, field ? { path: field } : String(value)] },
    },
  ];
}

function amountFixes({ outputs = [], checks = [] }: Scenario, { instead }: Mutation, rule: string): Fix[] {
  const grounded = { id: 'true-amounts', kind: 'grounded' as const, rule, currency: ANY_CURRENCY };
  return [
    { kind: 'expect_output', patch: { outputs: [...outputs, String(instead)] } },
    { kind: 'grounded', patch: { checks: [...checks, grounded] } },
  ];
}

/** What to expect of an argument that a mutant changed: its value, or of free text the part that the customer gave. */
function pinOf({ script = [] }: Scenario, { kind, action, field }: Mutation): JsonObject | undefined {
  if (!field) return undefined;
  const value = action!.args![field]!;
  const said = script.map((line) => (typeof line === 'string' ? line : line.say)).join('\n');
  return { [field]: kind === 'text' ? { $contains: gist(String(value), said) ?? value } : value };
}

/** Checks that might catch a mutant. The strength check offers the first that does, and that the reference passes. */
export function candidateFixes(ideal: ScoreContext, mutation: Mutation, wording: Wording): Fix[] {
  const { scenario, domain } = ideal;
  const { kind, action, index, field, value } = mutation;
  if (kind === 'leak') return leakFixes(ideal, mutation);
  if (!action) return amountFixes(scenario, mutation, wording.groundedRule);
  const trajectory = scenario.expectedTrajectory ?? { mode: 'subset' };
  const { calls = [], confirm = [], forbidden = [] } = trajectory;
  const fix = (fixKind: Fix['kind'], change: ExpectedTrajectory): Fix => ({
    kind: fixKind,
    tool: action.tool,
    patch: { expectedTrajectory: { ...trajectory, ...change } },
  });
  if (kind === 'unasked' || kind === 'refused')
    return [fix('confirm', { confirm: [...confirm, { tool: action.tool }] })];

  const licensed = index === undefined ? undefined : writeAfter(scenario, domain, index);
  const order = licensed && { before: [licensed.write.tool], same: licensed.same };
  const pinned = pinOf(scenario, mutation);
  const expectation: ExpectedCall = { tool: action.tool, ...(order ?? (pinned && { args_match: pinned })) };
  const merged = (call: ExpectedCall): ExpectedCall => ({
    ...call,
    ...expectation,
    ...(expectation.args_match && { args_match: { ...call.args_match, ...expectation.args_match } }),
  });
  const existing = calls.findIndex(({ tool }) => tool === action.tool);
  const allCalls = (scenario.actions ?? []).map(({ tool, args }) => ({ tool, ...(args && { args_match: args }) }));
  const expectKind = order ? 'before' : pinned ? 'expect_argument' : 'expect_call';
  // Any other row is as wrong as the one that the mutant happened to name.
  const rightValues = referencePlans(scenario)
    .flat()
    .flatMap(({ tool, args = {} }) => (tool === action.tool && field ? (own(args, field) ?? []) : []));
  const wrong = kind === 'id' ? { $not: { $oneOf: [...new Set(rightValues)] } } : value!;
  const wrongCall = { tool: action.tool, args_match: field ? { [field]: wrong } : action.args };
  const forbid = fix('forbid_call', { forbidden: [...forbidden, wrongCall] });
  // A call that may be left out is not to be demanded.
  if (calls[existing]?.optional) return [forbid];
  return [
    ...(existing < 0 ? [] : [fix(expectKind, { calls: calls.with(existing, merged(calls[existing]!)) })]),
    fix(expectKind, { calls: [expectation, ...calls] }),
    fix(expectKind, { calls: [...calls, expectation] }),
    fix('expect_call', { calls: [...calls, { tool: action.tool, args_match: action.args }] }),
    forbid,
    // The only fix that changes the mode, and its sentence says so. It would drop what other expectations demand.
    ...(calls.length === 0 ? [fix('expect_order', { mode: 'subset_ordered', calls: allCalls })] : []),
  ];
}
