import type { ReactNode } from 'react';
import { agreesWithRecord, reportRow } from '../../../core/report/row.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';
import type { Shown } from '../../session/state.ts';

/** The reward that a result file gave the run, and whether ours agrees. */
export default function RecordedReward({ run, final }: Pick<Shown, 'run' | 'final'>): ReactNode {
  const m = useMessages(playMessages);
  const agrees = agreesWithRecord(reportRow(run, final));
  return (
    agrees !== undefined && (
      <Mark tone={agrees ? 'met' : 'broken'}>{m.recordedReward(run.recordedReward!, agrees)}</Mark>
    )
  );
}
