import { LIMITS } from '../limits.ts';
import { eachMode, type Mode } from '../scenario/scenario.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { scoreAll } from '../scorers/index.ts';
import { trajectoryOf, type TrajectoryComparison } from '../scorers/trajectory.ts';
import { decidingFindings } from '../scorers/verdict.ts';
import { diffStates } from '../database/delta.ts';
import type { State } from '../database/state.ts';
import { deltaRows, type DeltaRow } from './delta-rows.ts';
import type { Flow } from '../run/flow.ts';
import type { Replay } from '../run/replay.ts';
import type { RunResult } from '../scorers/result.ts';

/** Everything that the panels show of one moment of a run. */
export interface RunView extends RunResult {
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
  trajectories: Record<Mode, TrajectoryComparison>;
}

export function resultAt(
  replay: Replay,
  context: ScoreContext,
  step: number,
  trajectories = eachMode((mode) => trajectoryOf(context, mode)),
  hash = replay.image.hasher.hash(context.now, context.scope),
): RunResult {
  const { end, problem, turns } = context.flow;
  const { scores, verdict } = scoreAll(context);
  const late = replay.steps
    .slice(0, step)
    .filter(({ event, calls, late }) => late || (event.type === 'agent' && calls.length < event.calls.length));
  return {
    end,
    problem,
    turns,
    hash,
    verdict,
    scores,
    causes: decidingFindings(scores, context.domain.conventions.deciders),
    modes: eachMode((mode) => (end === 'ERROR' ? 'error' : trajectories[mode].score.value)),
    mismatches: context.calls.filter((call) => call.mismatch).length,
    late: late.length,
  };
}

/** Without `hashing`, the hashes are empty. No score needs one. */
export function viewAt(replay: Replay, context: ScoreContext, step: number, hashing = true): RunView {
  const { start, now, reference, scope, flow } = context;
  const { hasher, stateTables } = replay.image;
  const hashOf = (state: State): string => (hashing ? hasher.hash(state, scope) : '');
  const startHash = hashOf(start);
  const trajectories = eachMode((mode) => trajectoryOf(context, mode));
  const delta = deltaRows(context);
  return {
    ...resultAt(replay, context, step, trajectories, hashOf(now)),
    step,
    next: flow.next,
    startHash,
    referenceHash: reference && hashOf(reference.state),
    rowCount: stateTables.reduce((sum, table) => sum + table.rowCount, 0),
    changedRows: new Set(diffStates(start, now).map(({ path }) => JSON.stringify(path.slice(0, 2)))).size,
    delta: delta.slice(0, LIMITS.resultRows),
    moreDelta: Math.max(0, delta.length - LIMITS.resultRows),
    mode: trajectoryOf({ ...context, calls: [] }).mode,
    trajectories,
  };
}
