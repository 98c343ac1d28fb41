import type { ReactNode } from 'react';
import { TAU_FILES, TAU_RUNS } from '../../../domains/tau/data.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { download, downloadMissing } from '../../base/files/tau-download.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useAction } from '../../base/ui/use-action.ts';

async function fetchAll(): Promise<File> {
  const [runs] = await Promise.all([download(TAU_RUNS), downloadMissing(TAU_FILES['tau-airline'])]);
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
