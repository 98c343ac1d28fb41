import type { ReactNode } from 'react';
import { TAU_RUNS_PATH } from '../../../domains/tau/data.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { bringIn } from '../../screens/dialogs.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAction } from '../../base/ui/use-action.ts';
import { fetchTauData, fetchUpstream } from '../../base/files/tau-files.ts';

async function fetchAll(): Promise<void> {
  const [runs] = await Promise.all([fetchUpstream(TAU_RUNS_PATH), fetchTauData('tau-airline')]);
  await bringIn([runs]);
}

/** Real model conversations for a user with no file and no key. */
export function FetchRunsButton(): ReactNode {
  const m = useMessages(importMessages);
  const { loading: busy, problem, start } = useAction();
  return (
    <>
      <button disabled={busy} title={m.fetchRunsHint} onClick={() => start(fetchAll)}>
        {busy ? m.fetching : m.fetchRuns}
      </button>
      <ProblemNote problem={problem} />
    </>
  );
}
