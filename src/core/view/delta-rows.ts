import { diffStates } from '../database/delta.ts';
import { formatPath, parsePath } from '../database/path.ts';
import type { Side } from '../domain/sides.ts';
import { groupBy } from '../group.ts';
import type { Json } from '../json.ts';
import type { CallPlace } from '../run/played-call.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { scorersFor, type Check } from '../scorers/index.ts';
import { statusOf, type CheckStatus, type Finding } from '../scorers/score.ts';
import { firstWriter } from '../scorers/state-findings.ts';

/** A path that changed, or should have. A missing value is `undefined`. */
export interface DeltaRow {
  path: string[];
  start?: Json;
  now?: Json;
  /** The scenario's pattern for this path, or else the reference's value. Absent when nothing is expected. */
  expected?: { value?: Json };
  /** The reference's value, which shows what a pattern is after. */
  example?: Json;
  /** The value is one that the scenario forbids. */
  forbidden: boolean;
  hashed: boolean;
  /** Absent when no check looks at this path. */
  status?: CheckStatus;
  writer?: CallPlace & { side: Side };
}

/** A path as text, after each of the paths above it. */
const lineage = (path: readonly string[]): string[] => path.map((_, end) => formatPath(path.slice(0, end + 1)));

const pathOf = ({ path = '' }: Finding): string[] => parsePath(path) ?? [path];

function wantedBy(findings: Finding[] = []): DeltaRow['expected'] {
  const finding = findings.find(({ kind }) => kind === 'state_differs' || kind === 'write_missing');
  return finding && { value: finding.expected };
}

/** The paths that changed, that a finding is about or that a check names. Each is marked by the findings at or under it. */
export function deltaRows(context: ScoreContext, checks: readonly Check[]): DeltaRow[] {
  const { start, now, scope, calls } = context;
  const { rewardBasis } = context.scenario;
  const ofState = scorersFor(context.scenario).flatMap(({ name, checkedPaths }) => {
    const { value, findings } = checks.find((check) => check.name === name)!.score;
    const counts = !rewardBasis || rewardBasis.some((part) => part === name);
    return checkedPaths && counts && value !== 'skipped' && value !== 'error' ? [{ checkedPaths, findings }] : [];
  });
  const findings = ofState.flatMap((scorer) => scorer.findings).filter(({ path }) => path !== undefined);
  const at = groupBy(findings, ({ path }) => path!);
  const atOrUnder = groupBy(findings, (finding) => lineage(pathOf(finding)));

  const paths = [...diffStates(start, now).map(({ path }) => path), ...findings.map(pathOf)];
  for (const { checkedPaths } of ofState) for (const { path } of checkedPaths(context, [])) paths.push(path);
  const checked = groupBy(
    ofState.flatMap(({ checkedPaths }) => checkedPaths(context, paths)),
    ({ path }) => formatPath(path),
  );

  return [...new Map(paths.map((path) => [formatPath(path), path]))].map(([text, path]) => {
    const against = atOrUnder.get(text);
    // A finding about a whole row does not say which of its fields are right.
    const isMet = checked.has(text) && !lineage(path).some((above) => at.has(above));
    const writer = firstWriter(calls, path);
    return {
      path,
      hashed: scope.includesPath(path),
      start: start.at(path),
      now: now.at(path),
      expected: checked.get(text)?.findLast(({ expected }) => expected)?.expected ?? wantedBy(at.get(text)),
      example: context.reference?.state.at(path),
      forbidden: at.get(text)?.some(({ kind }) => kind === 'state_forbidden') ?? false,
      status: against ? statusOf(against) : isMet ? 'met' : undefined,
      writer: writer && { event: writer.event, call: writer.call, side: writer.side },
    };
  });
}
