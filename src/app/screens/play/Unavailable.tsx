import type { ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { Boundary } from '../../base/ui/Boundary.tsx';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { isEmbedded } from '../../base/routes/route.ts';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { firstRun, open } from './open.ts';
import { refresh, usePlay } from './store.ts';

const DataRequest = onFirstUse(() => import('../../features/tau/DataRequest.tsx'));

/** In place of the playground, while its run is loading or cannot be shown. */
export function Unavailable(): ReactNode {
  const m = useMessages(playMessages);
  const problem = usePlay((state) => state.problem);
  const hasRun = usePlay(({ run }) => run !== undefined);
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
          <button onClick={async () => open(await firstRun())}>{m.toPlayground}</button>
        </div>
      )}
    </div>
  );
}
