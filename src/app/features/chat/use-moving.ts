import { useCallback, useSyncExternalStore } from 'react';
import { useSession } from '../../session/context.ts';
import type { SessionState } from '../../session/state.ts';

/** The move under way. Text that streams in is drawn at most once a frame, and any other change at once. */
export function useMoving(): SessionState['moving'] {
  const { store } = useSession();
  const subscribe = useCallback(
    (draw: () => void) => {
      let frame = 0;
      const unsubscribe = store.subscribe(({ moving }) => {
        if (moving?.activity?.type !== 'text') return draw();
        frame ||= requestAnimationFrame(() => {
          frame = 0;
          draw();
        });
      });
      return () => {
        unsubscribe();
        cancelAnimationFrame(frame);
      };
    },
    [store],
  );
  return useSyncExternalStore(subscribe, () => store.getState().moving);
}
