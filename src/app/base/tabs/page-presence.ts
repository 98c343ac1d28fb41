import { useEffect, useState } from 'react';
import { presenceWith } from './presence.ts';

/** How often a tab looks whether another is still at work. */
export const ROLL_CALL_MS = 2000;

export const presence = presenceWith(navigator.locks);

/** Whether a living tab holds this token. It is `undefined` with no token, and until that is known. */
export function useIsHeld(token: string | undefined): boolean | undefined {
  const [known, setKnown] = useState<{ token: string; isHeld: boolean }>();
  useEffect(() => {
    if (token === undefined) return;
    let watching = true;
    const look = (): void => void presence.isHeld(token).then((isHeld) => watching && setKnown({ token, isHeld }));
    look();
    const timer = setInterval(look, ROLL_CALL_MS);
    return () => {
      watching = false;
      clearInterval(timer);
      setKnown(undefined);
    };
  }, [token]);
  return known?.token === token ? known?.isHeld : undefined;
}
