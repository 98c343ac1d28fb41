import type { ScorerName } from '../domain/conventions.ts';
import type { End } from '../domain/ends.ts';
import { domainId } from '../domain/ref.ts';
import { totalUsage, type Run, type Usage } from '../run/events.ts';
import { eachMode, titleOf, type Mode } from '../scenario/scenario.ts';
import type { RunResult } from '../scorers/result.ts';
import { eachScorer, SKIPPED, type Finding, type ScoreValue, type Verdict } from '../scorers/score.ts';

/** What a report needs of a run. It is small, so that ten thousand open at once. */
export interface ReportRow {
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
  end?: End;
  turns: number;
  hash: string;
  values: Record<ScorerName, ScoreValue>;
  modes: Record<Mode, ScoreValue>;
  /** The finding that best explains a failure or an error. */
  finding?: Finding;
  /** The distinct causes of a failure, as `causeKey` writes them. */
  causes: string[];
  usage: Usage;
  recordedReward?: number;
  mismatches: number;
}

export type Cause = Pick<Finding, 'kind' | 'tool' | 'field'>;

export const causeKey = ({ kind, tool, field }: Cause): string => JSON.stringify([kind, tool ?? '', field ?? '']);

export function readCause(key: string): Cause {
  const [kind, tool, field] = JSON.parse(key) as [Cause['kind'], string, string];
  return { kind, tool: tool || undefined, field: field || undefined };
}

/** A run that is still open has no verdict: it is `unscored`, and its scores are not counted. */
export function settled(result: RunResult): RunResult {
  if (result.end) return result;
  const modes = eachMode(() => SKIPPED.value);
  return { ...result, verdict: 'unscored', causes: [], modes, scores: eachScorer(() => SKIPPED) };
}

export function reportRow(run: Run, provisional: RunResult): ReportRow {
  const { scenario, domain, settings } = run;
  const { verdict, end, turns, hash, scores, modes, causes, mismatches } = settled(provisional);

  return {
    runId: run.id,
    id: scenario.id,
    scenarioKey: `${domainId(domain)}/${scenario.lang ?? 'en'}/${scenario.id}`,
    title: titleOf(scenario),
    trial: run.trial ?? 0,
    config: run.config ?? settings.agent.name ?? settings.agent.kind,
    persona: settings.persona ?? scenario.scenario?.persona,
    tags: scenario.tags ?? [],
    verdict,
    end,
    turns,
    hash,
    values: eachScorer((name) => scores[name].value),
    modes,
    finding: causes[0],
    causes: verdict === 'fail' ? [...new Set(causes.map(causeKey))] : [],
    usage: totalUsage(run.events),
    recordedReward: run.recordedReward,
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
