import { useEffect, useEffectEvent, useState } from 'react';
import { toProblem } from '../../../core/problem.ts';
import type { Models } from '../../base/players/choices.ts';
import type { Session } from '../../session/session.ts';
import { createPageSession } from './page-session.ts';

/** A session that lives as long as a component. `begin` opens its first run, and `begun` says that it has. */
export function useOwnSession(
  begin: (session: Session) => Promise<void>,
  models?: Models,
): { session: Session; begun: boolean } | undefined {
  const [own, setOwn] = useState<{ session: Session; begun: boolean }>();
  const beginOnce = useEffectEvent(begin);
  useEffect(() => {
    const session = createPageSession(models);
    let isLeft = false;
    setOwn({ session, begun: false });
    void beginOnce(session)
      .catch((error: unknown) => session.refuse(toProblem(error)))
      .then(() => (isLeft ? session.close() : setOwn({ session, begun: true })));
    return () => {
      isLeft = true;
      session.close();
    };
  }, [models]);
  return own;
}
