import type { ReactNode } from 'react';
import { statusOf, type CheckStatus, type ScoreValue, scoreNamed } from '../../../core/scorers/score.ts';
import type { RunView } from '../../../core/view/view.ts';
import { StatusMark, ValueMark } from '../../base/ui/Status.tsx';

/** A scorer's value once the run has ended, and until then whether its checks are met. */
export function standingOf({ end, scores }: RunView, name: string): ScoreValue | CheckStatus {
  const { value, findings } = scoreNamed(scores, name);
  return end || value === 'skipped' || value === 'error' ? value : statusOf(findings);
}

export function StandingMark({ standing }: { standing: ScoreValue | CheckStatus }): ReactNode {
  const isStatus = standing === 'met' || standing === 'pending' || standing === 'broken';
  return isStatus ? <StatusMark status={standing} /> : <ValueMark value={standing} />;
}
