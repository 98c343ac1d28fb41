import type { End } from '../domain/ends.ts';
import { domainId } from '../domain/ref.ts';
import { groupBy } from '../group.ts';
import { totalUsage, type Run, type Usage } from '../run/events.ts';
import { CRITERIA, hasRecordedJudgement, ROLE_ADHERENCE } from '../run/judging.ts';
import { eachMode, scenarioKey, titleOf, type Mode } from '../scenario/scenario.ts';
import type { RunResult } from '../scorers/result.ts';
import {
  type Judging,
  mapScores,
  SKIPPED,
  valuesOf,
  type Finding,
  type ScoreValue,
  type Verdict,
} from '../scorers/score.ts';
import { sum } from '../sum.ts';
import { tamperingIn, type Tampering } from './tampering.ts';

/** What a report needs of a run. It is small, so that ten thousand open at once. */
export interface ReportRow extends Tampering, Pick<Run, 'recordedReward' | 'recordedParts' | 'doubtedParts'> {
  runId: string;
  id: string;
  /** Runs that share this are trials of one scenario. */
  scenarioKey: string;
  title?: string;
  trial: number;
  config: string;
  persona?: string;
  tags: string[];
  verdict: Verdict;
  /** The verdict by every check but the judge's. */
  verdictWithoutJudge: Verdict;
  /** Set when a judge that has a say in the verdict has not answered. Rates leave such a run out, whatever its verdict. */
  unjudged?: Judging;
  end?: End;
  turns: number;
  /** Absent for a run that could not be replayed. */
  hash?: string;
  /** By the scorer's name. One that is missing reads as skipped. */
  values: Record<string, ScoreValue>;
  modes: Record<Mode, ScoreValue>;
  /** The finding that best explains a failure or an error. */
  finding?: Finding;
  /** The distinct causes of a failure, as `causeKey` writes them. */
  causes: string[];
  /** The first finding of each cause but that of `finding`. Absent where there is none. */
  otherFindings?: Finding[];
  usage: Usage;
  /** How long its models took to answer. Absent where none did. */
  modelMs?: number;
  /** Set by `priced`. */
  cost?: number;
  /** Its criteria's answers came with a log. */
  recordedJudgement?: boolean;
  mismatches: number;
}

export type Cause = Pick<Finding, 'kind' | 'tool' | 'field'>;

export const causeKey = ({ kind, tool, field }: Cause): string => JSON.stringify([kind, tool ?? '', field ?? '']);

export function readCause(key: string): Cause {
  const [kind, tool, field] = JSON.parse(key) as [Cause['kind'], string, string];
  return { kind, tool: tool || undefined, field: field || undefined };
}

export const isAgentsFault = ({ kind }: Cause): boolean => kind !== 'judge_failed' && kind !== 'judge_awaited';

/** A run that is still open has no verdict: it is `unscored`, and its scores are not counted. */
export function settled(result: RunResult): RunResult {
  if (result.end) return result;
  const modes = eachMode(() => SKIPPED.value);
  return {
    ...result,
    verdict: 'unscored',
    verdictWithoutJudge: 'unscored',
    causes: [],
    unchecked: [],
    modes,
    scores: mapScores(result.scores, () => SKIPPED),
  };
}

/** The label of a run's agent in a report. */
export function configOf({ config, settings: { agent } }: Pick<Run, 'config' | 'settings'>): string {
  return config ?? agent.name ?? agent.kind;
}

/** The finding behind one of a row's causes. */
export function findingFor({ finding, otherFindings = [] }: ReportRow, cause: string): Finding | undefined {
  return [finding, ...otherFindings].find((each) => each && causeKey(each) === cause);
}

/** Whether an answer that is missing has a say. A result file's failure stands without one, as it does in that file. */
function waitsForJudge({ recordedReward }: Run, { deciders, scores }: RunResult): boolean {
  if (deciders.includes(ROLE_ADHERENCE)) return true;
  return (
    recordedReward === undefined && deciders.includes(CRITERIA) && !scores[CRITERIA]!.findings.every(isAgentsFault)
  );
}

export function reportRow(run: Run, provisional: RunResult): ReportRow {
  const { scenario, domain, settings, recordedParts, doubtedParts } = run;
  const result = settled(provisional);
  const { verdict, verdictWithoutJudge, end, turns, hash, scores, modes, causes, mismatches } = result;
  const byCause = groupBy(verdict === 'fail' ? causes.filter(isAgentsFault) : [], causeKey);
  const otherFindings = [...byCause.values()].map(([first]) => first!).filter((first) => first !== causes[0]);
  const modelMs = sum(
    run.events.map((event) => ('by' in event && ['model', 'log'].includes(event.by.kind) && event.ms) || 0),
  );

  return {
    runId: run.id,
    id: scenario.id,
    scenarioKey: scenarioKey({ ...scenario, domain: domainId(domain) }),
    title: titleOf(scenario),
    trial: run.trial ?? 0,
    config: configOf(run),
    persona: settings.persona ?? scenario.scenario?.persona,
    tags: scenario.tags ?? [],
    verdict,
    verdictWithoutJudge,
    unjudged: waitsForJudge(run, result) ? result.judging : undefined,
    end,
    turns,
    hash,
    values: valuesOf(scores),
    modes,
    finding: causes[0],
    causes: [...byCause.keys()],
    ...(otherFindings.length > 0 && { otherFindings }),
    usage: totalUsage(run.events),
    ...(modelMs > 0 && { modelMs }),
    ...tamperingIn(run),
    recordedReward: run.recordedReward,
    ...(recordedParts && { recordedParts, doubtedParts }),
    ...(hasRecordedJudgement(run) && { recordedJudgement: true }),
    mismatches,
  };
}

/** Whether our reward equals the one that a result file recorded. Absent where either has none. */
export function agreesWithRecord({
  recordedReward,
  values,
}: Pick<ReportRow, 'recordedReward' | 'values'>): boolean | undefined {
  if (recordedReward === undefined || (values.reward !== 'C' && values.reward !== 'I')) return undefined;
  return (values.reward === 'C') === recordedReward > 1 - 1e-6;
}
