import { statusOf, type CheckStatus, type Finding } from '../../../core/scorers/score.ts';
import type { ShownCall, ShownCheck, TrajectoryView } from '../../../core/view/trajectory-view.ts';

/** With more calls than this, those that stand together and answer nothing are folded. */
const UNFOLDED = 5;

export type Standing = CheckStatus | 'refused' | 'neutral';

export interface CallBox {
  call: ShownCall;
  standing: Standing;
  /** Its own, then those of the rules that it broke. */
  findings: Finding[];
  isPaired: boolean;
}

/** The calls from one position to another, as one box. Of a long run, not all can be unfolded. */
export interface FoldBox {
  from: number;
  to: number;
  standing: 'broken' | 'neutral';
  canUnfold: boolean;
}

export interface ExpectedBox {
  check: ShownCheck;
  standing: Standing;
  column: number;
  /** The column of the call that answers it. */
  partner?: number;
}

/** Expected calls above actual ones, on shared columns. An actual box's column is its index. */
export interface Lanes {
  expected: ExpectedBox[];
  actual: (CallBox | FoldBox)[];
  columns: number;
}

/** It answers nothing, and broke no rule. */
export const isExtra = (box: CallBox | FoldBox): boolean =>
  !('call' in box) || (!box.isPaired && box.findings.every(({ kind }) => kind === 'call_extra'));

function callBoxes({ checks, extras }: TrajectoryView, breaches: Finding[]): CallBox[] {
  const boxes = new Map<number, CallBox>();
  const isCall = ({ kind }: ShownCheck): boolean => kind === 'call';
  for (const check of [...checks.filter(isCall), ...extras, ...checks.filter((each) => !isCall(each))]) {
    if (!check.actual) continue;
    const known = boxes.get(check.actual.position);
    const findings = [...(known?.findings ?? []), ...check.findings];
    const isPaired = known?.isPaired || (isCall(check) && !!check.expected);
    const sound = check.actual.refused ? 'refused' : isPaired ? 'met' : 'neutral';
    const standing = findings.length > 0 ? statusOf(findings) : sound;
    boxes.set(check.actual.position, { call: check.actual, standing, findings, isPaired });
  }
  // A call that matches is not drawn as right if it broke the policy.
  for (const box of boxes.values()) {
    const own = breaches.filter(({ event, call }) => event === box.call.event && call === box.call.call);
    if (own.length > 0 && !box.call.refused && box.findings.length === 0)
      Object.assign(box, { findings: own, standing: statusOf(own) });
  }
  return [...boxes.values()].sort((a, b) => a.call.position - b.call.position);
}

function folded(boxes: CallBox[], callCount: number, folds: boolean): Lanes['actual'] {
  const lane: Lanes['actual'] = [];
  let next = 1;
  const addFold = (fold: FoldBox): void => {
    const last = lane.at(-1);
    if (!folds || !last || 'call' in last) return void lane.push(fold);
    const standing = fold.standing === 'broken' ? 'broken' : last.standing;
    lane[lane.length - 1] = { from: last.from, to: fold.to, standing, canUnfold: last.canUnfold || fold.canUnfold };
  };
  const addGap = (until: number): void => {
    if (until > next) addFold({ from: next, to: until - 1, standing: 'neutral', canUnfold: false });
  };
  for (const box of boxes) {
    const { position } = box.call;
    addGap(position);
    const standing = box.standing === 'broken' ? 'broken' : 'neutral';
    if (folds && isExtra(box)) addFold({ from: position, to: position, standing, canUnfold: true });
    else lane.push(box);
    next = position + 1;
  }
  addGap(callCount + 1);
  // A fold of one call is no shorter than the call.
  return lane.map((box) =>
    'from' in box && box.from === box.to ? (boxes.find(({ call }) => call.position === box.from) ?? box) : box,
  );
}

export function lanesOf(
  trajectory: TrajectoryView,
  callCount: number,
  unfolded = false,
  breaches: Finding[] = [],
): Lanes {
  const actual = folded(callBoxes(trajectory, breaches), callCount, !unfolded && callCount > UNFOLDED);
  const wanted = trajectory.checks.filter(({ kind }) => kind === 'call');
  const columns = Math.max(wanted.length, actual.length);
  let column = -1;
  const expected = wanted.map((check, index): ExpectedBox => {
    const found = actual.findIndex((box) => 'call' in box && box.call.position === check.actual?.position);
    // Each keeps its order, and stands as near above its call as that allows.
    column = Math.max(column + 1, Math.min(found, columns - wanted.length + index));
    const sound = !check.actual ? 'neutral' : check.actual.refused ? 'refused' : 'met';
    const standing = check.findings.length > 0 ? statusOf(check.findings) : sound;
    return { check, standing, column, partner: found < 0 ? undefined : found };
  });
  return { expected, actual, columns };
}
