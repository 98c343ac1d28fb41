import type { ReactNode } from 'react';
import { TAU_RUNS } from '../../../domains/tau/data.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { fetchTauData, fetchUpstream } from '../../base/files/tau-files.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useAction } from '../../base/ui/use-action.ts';

async function fetchAll(): Promise<File> {
  const [runs] = await Promise.all([fetchUpstream(TAU_RUNS), fetchTauData('tau-airline')]);
  return runs;
}

/** Real model conversations for a user with no file and no key. */
export function FetchRunsButton({ onFetched }: { onFetched(files: File[]): unknown }): ReactNode {
  const m = useMessages(importMessages);
  const { loading: busy, problem, start } = useAction();
  return (
    <>
      <button disabled={busy} onClick={() => start(async () => onFetched([await fetchAll()]))}>
        {busy ? m.fetching : m.fetchRuns}
      </button>
      <ProblemNote problem={problem} />
    </>
  );
}
