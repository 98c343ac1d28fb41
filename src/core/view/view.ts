import { LIMITS } from '../limits.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { checkAll } from '../scorers/index.ts';
import { modeOf, trajectoryOf } from '../scorers/trajectory.ts';
import { assess } from '../scorers/verdict.ts';
import { diffStates } from '../database/delta.ts';
import { rowsIn } from '../database/types.ts';
import { isMessage } from '../run/events.ts';
import { deltaRows, type DeltaRow } from './delta-rows.ts';
import { trajectoryViews, type TrajectoryView } from './trajectory-view.ts';
import type { Flow } from '../run/flow.ts';
import type { Replay } from '../run/replay.ts';
import type { RunResult } from '../scorers/result.ts';

/** Everything that the panels show of one moment of a run. */
export interface RunView extends RunResult {
  hash: string;
  /** How many events have happened. */
  step: number;
  next: Flow['next'];
  startHash: string;
  referenceHash?: string;
  rowCount: number;
  changedRows: number;
  delta: DeltaRow[];
  /** Paths beyond those in `delta`, which is cut at the row limit. */
  moreDelta: number;
  mode: Mode;
  trajectories: Record<Mode, TrajectoryView>;
  callCount: number;
  /** What the tools of the domain's `status` give now. */
  status: { tool: string; result: string }[];
}

export function resultAt(
  replay: Replay,
  context: ScoreContext,
  step: number,
  checks = checkAll(context),
): RunResult & { hash: string } {
  const { end, problem, turns } = context.flow;
  const late = replay.steps
    .slice(0, step)
    .filter(({ event, calls, late }) => late || (isMessage(event) && calls.length < event.calls.length));
  return {
    end,
    problem,
    turns,
    hash: replay.image.hasher.hash(context.now, context.scope),
    ...assess(context, checks),
    modes: eachMode((mode) => (end === 'ERROR' ? 'error' : trajectoryOf(context, mode).score.value)),
    mismatches: context.allCalls.filter((call) => call.mismatch).length,
    late: late.length,
  };
}

export function viewAt(replay: Replay, context: ScoreContext, step: number): RunView {
  const { start, now, reference, scope, flow } = context;
  const { hasher, stateTables } = replay.image;
  const startHash = hasher.hash(start, scope);
  const checks = checkAll(context);
  const delta = deltaRows(context, checks);
  return {
    ...resultAt(replay, context, step, checks),
    step,
    next: flow.next,
    startHash,
    referenceHash: reference && hasher.hash(reference.state, scope),
    rowCount: rowsIn(stateTables),
    changedRows: new Set(diffStates(start, now).map(({ path }) => JSON.stringify(path.slice(0, 2)))).size,
    delta: delta.slice(0, LIMITS.resultRows),
    moreDelta: Math.max(0, delta.length - LIMITS.resultRows),
    mode: modeOf(context),
    trajectories: trajectoryViews(context),
    callCount: context.allCalls.length,
    status: replay.statusAt(step),
  };
}
