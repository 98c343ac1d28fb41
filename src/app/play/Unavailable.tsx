import type { ReactNode } from 'react';
import { playMessages } from '../../messages/page/play.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { onFirstUse } from '../shell/on-first-use.tsx';
import { isEmbedded } from '../shell/route.ts';
import { useMessages } from '../ui/language.ts';
import { ProblemNote } from '../ui/Sentence.tsx';
import { firstRun, open } from './open.ts';
import { refresh, usePlay } from './store.ts';

const DataRequest = onFirstUse(() => import('../tau/DataRequest.tsx'));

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
