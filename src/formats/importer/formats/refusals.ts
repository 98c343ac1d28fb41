import type { ProblemCode } from '../../../core/problem.ts';
import type { Format } from '../format.ts';

/** A format that is known but cannot be read, so that its problem can say what to bring instead. */
function refusal(code: ProblemCode, detect: Format['detect']): Format {
  return { detect, read: (records) => records.map((record) => ({ record, problems: [{ code }] })) };
}

export const tau2Results = refusal(
  'tau2_format',
  (value) => 'simulations' in value || ('task_id' in value && 'termination_reason' in value),
);

/** What `--json` prints, which holds no conversation. */
export const scoresOnly = refusal('scores_only', (value) => 'scores' in value && 'verdict' in value);
