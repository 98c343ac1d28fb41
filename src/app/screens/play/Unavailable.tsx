import type { ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { Boundary } from '../../base/ui/Boundary.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useSession, useSessionState } from '../../session/context.ts';

const DataRequest = onFirstUse(() => import('../../features/tau/DataRequest.tsx'));

/** In place of a session's run, while it is loading or cannot be shown. `children` are further ways out. */
export function Unavailable({ children }: { children?: ReactNode }): ReactNode {
  const m = useMessages(playMessages);
  const { refresh } = useSession();
  const problem = useSessionState((state) => state.problem);
  const hasRun = useSessionState(({ open }) => open !== undefined);
  if (!problem) return <p className="empty">{m.starting}</p>;
  return (
    <div className="card narrow stack">
      <h2>{m.cannotOpen}</h2>
      {problem.code === 'data_missing' ? (
        <Boundary>
          <DataRequest domain={problem.name!} onReady={refresh} />
        </Boundary>
      ) : (
        <ProblemNote problem={problem} />
      )}
      {!isEmbedded && (
        <div className="row">
          {hasRun && problem.code !== 'data_missing' && <button onClick={refresh}>{m.tryAgain}</button>}
          {children}
        </div>
      )}
    </div>
  );
}
