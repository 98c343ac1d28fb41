import { useCallback, useEffect, type ReactNode } from 'react';
import { TAU2_RUNS } from '../../../domains/tau/data.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { FileList } from '../../features/tau/FileList.tsx';
import { useDownload } from '../../features/tau/use-download.ts';
import { useMissing } from '../../features/tau/use-missing.ts';
import { openRealRuns, REAL_RUNS_DATA, realRunsSuite } from './real-runs.ts';

/** It starts at once, since the card that opens it has said what is fetched. Closing it cancels. */
export default function RealRunsDialog(_: object): ReactNode {
  const m = useMessages(tauDataMessages);
  const { received, problem, start } = useDownload();
  const open = useCallback(() => void start((watcher) => openRealRuns(watcher).then(closeDialog)), [start]);
  useEffect(open, [open]);
  const missingData = useMissing(REAL_RUNS_DATA) ?? REAL_RUNS_DATA;
  const hasRuns = useAsync(realRunsSuite, []).value;
  return (
    <Dialog title={m.realTitle}>
      <p>{m.realIntro}</p>
      <FileList
        files={[...REAL_RUNS_DATA, TAU2_RUNS]}
        missing={hasRuns ? missingData : [...missingData, TAU2_RUNS]}
        received={received}
      />
      <ProblemNote problem={problem} />
      <div className="row right">
        <ActionButton action={closeDialog}>{m.cancel}</ActionButton>
        {problem && (
          <ActionButton className="primary" autoFocus action={open}>
            {m.tryAgain}
          </ActionButton>
        )}
      </div>
    </Dialog>
  );
}
