import { writesState } from '../domain/domain.ts';
import type { JsonObject } from '../json.ts';
import type { CallPlace } from '../run/played-call.ts';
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
export interface TrajectoryCheck {
  kind: 'call' | 'before' | 'allowed' | 'forbidden' | 'confirm';
  expected?: ExpectedCall & Confirmation;
  /** Of an `allowed` line. */
  allowed?: string[];
  /** `position` counts the run's calls from 1. */
  actual?: CallPlace & { position: number; tool: string; args: JsonObject };
  findings: Finding[];
}

export interface TrajectoryComparison {
  mode: Mode;
  checks: TrajectoryCheck[];
  score: Score;
}

export function compareTrajectory(
  { calls = [], allowed, forbidden = [], confirm = [], mode: ownMode = DEFAULT_MODE }: ExpectedTrajectory,
  dialogue: Dialogue,
  mode = ownMode,
): TrajectoryComparison {
  const positions = new Map(dialogue.calls.map((call, index) => [call, index + 1]));
  const shown = (played: Dialogue['calls'][number] | undefined): TrajectoryCheck['actual'] =>
    played && {
      event: played.event,
      call: played.call,
      tool: played.tool,
      args: played.args,
      position: positions.get(played)!,
    };
  const constraint = (
    kind: TrajectoryCheck['kind'],
    expected: ExpectedCall | undefined,
    findings: Finding[],
  ): TrajectoryCheck => {
    const culprit = dialogue.calls.find(({ event, call }) => event === findings[0]?.event && call === findings[0].call);
    return { kind, expected, findings, actual: shown(culprit) };
  };
  const tools = allowed && [...new Set([...allowed, ...calls.map(({ tool }) => tool)])];
  const checks: TrajectoryCheck[] = [
    ...pairUp(mode, calls, dialogue).map(({ call, ...pair }) => ({
      kind: 'call' as const,
      ...pair,
      actual: shown(call),
    })),
    ...calls
      .filter(({ before }) => before?.length)
      .map((call) => constraint('before', call, checkBefore(call, dialogue))),
    ...(tools ? [{ ...constraint('allowed', undefined, checkAllowed(tools, dialogue)), allowed: tools }] : []),
    ...forbidden.map((pattern) => constraint('forbidden', pattern, checkForbidden(pattern, dialogue))),
    ...confirm.map((wanted) => constraint('confirm', wanted, checkConfirm(wanted, dialogue))),
  ];
  const checksNothing =
    allowsExtras(mode) && checks.every(({ kind, expected }) => kind === 'call' && (!expected || expected.optional));
  return { mode, checks, score: checksNothing ? SKIPPED : scoreFrom(checks.flatMap((check) => check.findings)) };
}

function followsReference({ scenario, domain }: ScoreContext): boolean {
  return !scenario.expectedTrajectory && domain.conventions.trajectoryFromReference && !!scenario.actions;
}

/** The mode by which `trajectory_match` scores this run. */
export function modeOf(context: ScoreContext): Mode {
  return followsReference(context) ? 'unordered' : (context.scenario.expectedTrajectory?.mode ?? DEFAULT_MODE);
}

function compareUnder(context: ScoreContext, mode: Mode): TrajectoryComparison {
  const { expectedTrajectory } = context.scenario;
  const { actions = [] } = context.reference ?? context.scenario;
  if (expectedTrajectory) return compareTrajectory(expectedTrajectory, context, mode);
  if (!followsReference(context)) return { ...compareTrajectory({}, context), mode };
  const writes = (call: { tool: string }): boolean => writesState(context.domain, call);
  const calls = actions.filter(writes).map(({ tool, args }) => ({ tool, args_match: args }));
  return compareTrajectory({ calls }, { ...context, calls: context.calls.filter(writes) }, mode);
}

const comparisons = new WeakMap<ScoreContext, Partial<Record<Mode, TrajectoryComparison>>>();

/** The comparison under a mode. The score, the table of modes and the panel share one for each. */
export function trajectoryOf(context: ScoreContext, mode: Mode): TrajectoryComparison {
  if (!comparisons.has(context)) comparisons.set(context, {});
  return (comparisons.get(context)![mode] ??= compareUnder(context, mode));
}

export const trajectoryMatch: Scorer = {
  name: 'trajectory_match',
  decides: 'verdict',
  score: (context) => trajectoryOf(context, modeOf(context)).score,
};
