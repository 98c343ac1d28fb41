import type { Side } from '../domain/sides.ts';
import type { JsonObject } from '../json.ts';
import type { CallPlace, PlayedCall } from '../run/played-call.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { statusOf, type CheckStatus } from '../scorers/score.ts';
import { trajectoryOf, type TrajectoryCheck } from '../scorers/trajectory.ts';

/** Of the calls that nothing expects, this many of the first and of the last are on show. */
const EXTRAS_AT_EACH_END = 30;
const FINDINGS_OF_A_CHECK = 10;

export interface ShownCall extends CallPlace {
  /** It counts the run's calls from 1. */
  position: number;
  side: Side;
  tool: string;
  args: JsonObject;
  /** The tool answered with an error. */
  refused: boolean;
}

export type ShownCheck = TrajectoryCheck<ShownCall>;

/** The comparison under one mode, cut to what a panel can show. */
export interface TrajectoryView {
  status: CheckStatus | 'skipped';
  /** The expected calls, then the constraints. */
  checks: ShownCheck[];
  /** The calls that nothing expects, and those that the comparison leaves out, such as the customer's own ideas. */
  extras: ShownCheck[];
}

const isExtra = ({ kind, expected }: TrajectoryCheck): boolean => kind === 'call' && !expected;

export function trajectoryViews(context: ScoreContext): Record<Mode, TrajectoryView> {
  const shown = (played: PlayedCall): ShownCall => {
    const { event, call, side, tool, args, error } = played;
    return {
      event,
      call,
      side,
      tool,
      args,
      position: context.allCalls.indexOf(played) + 1,
      refused: error !== undefined,
    };
  };
  const cut = (check: TrajectoryCheck): ShownCheck => ({
    ...check,
    actual: check.actual && shown(check.actual),
    findings: check.findings.slice(0, FINDINGS_OF_A_CHECK),
  });
  return eachMode((mode) => {
    const { checks, score } = trajectoryOf(context, mode);
    const compared = new Map(checks.filter(({ kind }) => kind === 'call').map((check) => [check.actual, check]));
    const extras = context.calls
      .map((actual): TrajectoryCheck => compared.get(actual) ?? { kind: 'call', actual, findings: [] })
      .filter(isExtra);
    extras.splice(EXTRAS_AT_EACH_END, extras.length - 2 * EXTRAS_AT_EACH_END);
    return {
      status: score.value === 'skipped' ? 'skipped' : statusOf(score.findings),
      checks: checks.filter((check) => !isExtra(check)).map(cut),
      extras: extras.map(cut),
    };
  });
}
