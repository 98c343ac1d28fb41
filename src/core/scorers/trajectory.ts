import { writesState } from '../domain/domain.ts';
import type { PlayedCall } from '../run/played-call.ts';
import {
  DEFAULT_MODE,
  type Confirmation,
  type ExpectedCall,
  type ExpectedTrajectory,
  type Mode,
} from '../scenario/scenario.ts';
import type { Dialogue, ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';
import { allowsExtras, pairUp } from './trajectory-modes.ts';
import { checkAllowed, checkBefore, checkConfirm, checkForbidden } from './trajectory-constraints.ts';

/** One line of the comparison: an expectation or a constraint, a call, or both. */
export interface TrajectoryCheck<Actual = PlayedCall> {
  kind: 'call' | 'before' | 'allowed' | 'forbidden' | 'confirm';
  expected?: ExpectedCall & Confirmation;
  /** Of an `allowed` line. */
  allowed?: string[];
  actual?: Actual;
  findings: Finding[];
}

export interface TrajectoryComparison {
  checks: TrajectoryCheck[];
  score: Score;
}

/** The rules on order, tools and consent, which are the same in every mode. */
function checkConstraints(
  { calls = [], allowed, forbidden = [], confirm = [] }: ExpectedTrajectory,
  dialogue: Dialogue,
): TrajectoryCheck[] {
  const constraint = (
    kind: TrajectoryCheck['kind'],
    expected: ExpectedCall | undefined,
    findings: Finding[],
  ): TrajectoryCheck => {
    const [first] = findings;
    const actual = first && dialogue.calls.find(({ event, call }) => event === first.event && call === first.call);
    return { kind, expected, findings, actual };
  };
  const tools = allowed && [...new Set([...allowed, ...calls.map(({ tool }) => tool)])];
  return [
    ...calls
      .filter(({ before }) => before?.length)
      .map((call) => constraint('before', call, checkBefore(call, dialogue))),
    ...(tools ? [{ ...constraint('allowed', undefined, checkAllowed(tools, dialogue)), allowed: tools }] : []),
    ...forbidden.map((pattern) => constraint('forbidden', pattern, checkForbidden(pattern, dialogue))),
    ...confirm.map((wanted) => constraint('confirm', wanted, checkConfirm(wanted, dialogue))),
  ];
}

function compare(
  mode: Mode,
  expectations: ExpectedCall[],
  dialogue: Dialogue,
  constraints: TrajectoryCheck[],
): TrajectoryComparison {
  const checks = pairUp(mode, expectations, dialogue)
    .map(({ expected, call, findings }): TrajectoryCheck => ({ kind: 'call', expected, actual: call, findings }))
    .concat(constraints);
  const checksNothing =
    allowsExtras(mode) && constraints.length === 0 && expectations.every(({ optional }) => optional);
  const findings: Finding[] = [];
  for (const check of checks) for (const finding of check.findings) findings.push(finding);
  return { checks, score: checksNothing ? SKIPPED : scoreFrom(findings) };
}

function followsReference({ scenario, domain }: ScoreContext): boolean {
  return !scenario.expectedTrajectory && domain.conventions.trajectoryFromReference && !!scenario.actions;
}

/** The mode by which `trajectory_match` scores this run. */
export function modeOf(context: ScoreContext): Mode {
  return followsReference(context) ? 'unordered' : (context.scenario.expectedTrajectory?.mode ?? DEFAULT_MODE);
}

function comparerFor(context: ScoreContext): (mode: Mode) => TrajectoryComparison {
  const { expectedTrajectory } = context.scenario;
  if (expectedTrajectory) {
    const constraints = checkConstraints(expectedTrajectory, context);
    const { calls: expected = [] } = expectedTrajectory;
    // What else the customer tries is not the agent's doing.
    const calls = context.calls.filter(({ side, tool }) => side === 'agent' || expected.some((e) => e.tool === tool));
    return (mode) => compare(mode, expected, { ...context, calls }, constraints);
  }
  if (!followsReference(context)) return () => compare(DEFAULT_MODE, [], context, []);
  const { actions = [] } = context.reference ?? context.scenario;
  const writes = (call: { tool: string }): boolean => writesState(context.domain, call);
  const calls = actions.filter(writes).map(({ tool, args }) => ({ tool, args_match: args }));
  const dialogue = { ...context, calls: context.calls.filter(writes) };
  return (mode) => compare(mode, calls, dialogue, []);
}

const comparisons = new WeakMap<
  ScoreContext,
  { under: ReturnType<typeof comparerFor> } & Partial<Record<Mode, TrajectoryComparison>>
>();

/** The comparison under a mode. The score, the table of modes and the panel share one for each. */
export function trajectoryOf(context: ScoreContext, mode: Mode): TrajectoryComparison {
  if (!comparisons.has(context)) comparisons.set(context, { under: comparerFor(context) });
  const made = comparisons.get(context)!;
  return (made[mode] ??= made.under(mode));
}

export const trajectoryMatch: Scorer = {
  name: 'trajectory_match',
  decides: 'verdict',
  score: (context) => trajectoryOf(context, modeOf(context)).score,
};
