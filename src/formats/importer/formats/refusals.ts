import type { ProblemCode } from '../../../core/problem.ts';
import type { Format } from '../format.ts';

/** A format that is known but cannot be read, so that its problem can say what to bring instead. */
function refusal(code: ProblemCode, detect: Format['detect']): Format {
  return { detect, read: (records) => records.map((record) => ({ record, problems: [{ code }] })) };
}

/** One simulation of tau2's folder layout. Its task is in the folder's `results.json`. */
export const simulationAlone = refusal(
  'simulation_alone',
  (value) => 'task_id' in value && 'termination_reason' in value,
);

/** tau2's `split_tasks.json`, which only names tasks. */
export const splitsAlone = refusal(
  'splits_alone',
  (value) => 'base' in value && Object.values(value).every(Array.isArray),
);

/** What `--json` prints, which holds no conversation. */
export const scoresOnly = refusal('scores_only', (value) => 'scores' in value && 'verdict' in value);
