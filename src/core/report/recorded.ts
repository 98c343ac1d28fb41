import { groupBy } from '../group.ts';
import { CRITERIA } from '../run/judging.ts';
import { valueNamed } from '../scorers/score.ts';
import { agreesWithRecord, type ReportRow } from './row.ts';

/** One part of a reward: whether it holds by the replay, and by the result file. */
export interface ComparedPart {
  /** The scorer that stands for it. */
  name: string;
  /** Absent where it is unknown. */
  ours?: boolean;
  recorded: boolean;
  /** Absent where ours is unknown, or the recorded one is not to be trusted. */
  agrees?: boolean;
  doubted?: boolean;
}

export function comparedParts({ recordedParts = {}, doubtedParts, values }: ReportRow): ComparedPart[] {
  return Object.entries(recordedParts).map(([name, recorded]) => {
    const value = valueNamed(values, name);
    // A part with nothing to check holds. Criteria that are listed and skipped have no answer.
    const isUnknown = value === 'error' || (name === CRITERIA && values[name] === 'skipped');
    const ours = isUnknown ? undefined : value !== 'I';
    if (doubtedParts?.includes(name)) return { name, ours, recorded, doubted: true };
    return { name, ours, recorded, agrees: isUnknown ? undefined : ours === recorded };
  });
}

export const disagreesWithRecord = (row: ReportRow): boolean =>
  agreesWithRecord(row) === false || comparedParts(row).some(({ agrees }) => agrees === false);

/** In how many runs a part was recorded, held by the replay, held by the file, and disagreed. */
export interface PartTally {
  name: string;
  runs: number;
  ours: number;
  recorded: number;
  disagree: number;
  doubted: boolean;
}

/** How our rewards compare with those that an imported result file recorded. */
export interface RecordedTally {
  agree: number;
  total: number;
  parts?: PartTally[];
  /** How many runs take their criteria's answers from the file. */
  judgements?: number;
}

export function tallyRecorded(rows: readonly ReportRow[]): RecordedTally | undefined {
  const agreements = rows.map(agreesWithRecord).filter((agrees) => agrees !== undefined);
  if (agreements.length === 0) return undefined;
  const parts = [...groupBy(rows.flatMap(comparedParts), ({ name }) => name)].map(([name, compared]) => ({
    name,
    runs: compared.length,
    ours: compared.filter(({ ours }) => ours).length,
    recorded: compared.filter(({ recorded }) => recorded).length,
    disagree: compared.filter(({ agrees }) => agrees === false).length,
    doubted: compared.every(({ doubted }) => doubted),
  }));
  const judgements = rows.filter(({ recordedJudgement }) => recordedJudgement).length;
  return {
    agree: agreements.filter(Boolean).length,
    total: agreements.length,
    ...(parts.length > 0 && { parts }),
    ...(judgements > 0 && { judgements }),
  };
}
