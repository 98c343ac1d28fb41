import { useState, type ReactNode } from 'react';
import { toProblem, type Problem } from '../../core/problem.ts';
import { TAU_RUNS_PATH } from '../../domains/tau/data.ts';
import { importMessages } from '../../messages/page/import.ts';
import { bringIn } from '../shell/dialogs.tsx';
import { useMessages } from '../ui/language.ts';
import { ProblemNote } from '../ui/Sentence.tsx';
import { fetchTauData, fetchUpstream } from './files.ts';

/** Real model conversations for a user with no file and no key. */
export function FetchRunsButton(): ReactNode {
  const m = useMessages(importMessages);
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: Problem }>({});
  const fetchAll = async (): Promise<void> => {
    setState({ busy: true });
    try {
      const [runs] = await Promise.all([fetchUpstream(TAU_RUNS_PATH), fetchTauData('tau-airline')]);
      setState({});
      await bringIn([runs]);
    } catch (error) {
      setState({ problem: toProblem(error) });
    }
  };
  return (
    <>
      <button disabled={busy} title={m.fetchRunsHint} onClick={fetchAll}>
        {busy ? m.fetching : m.fetchRuns}
      </button>
      <ProblemNote problem={problem} />
    </>
  );
}
