import { useLayoutEffect } from 'react';
import { parseRoute } from '../routes/address.ts';
import { recall, remember } from '../storage/local.ts';

// How far the parts of a screen were scrolled, kept for this tab by the screen's path, so that Back and a reload find them so.

const keyOf = (path: readonly string[]): string => `scroll.${path.join('/')}`;
const keyHere = (): string => keyOf(parseRoute(location.hash).path);
const positionsAt = (key: string): Record<string, number> => recall(key, 'sessionStorage') ?? {};

/** Makes a screen open at its top again. */
export const forgetScroll = (path: readonly string[]): void => void remember(keyOf(path), undefined, 'sessionStorage');

export interface Scroller {
  /** What fires the `scroll` events. */
  target: EventTarget;
  read(): number;
  write(position: number): void;
}

/** A dialog opens, and a list measures its rows, over the first few frames. */
const SETTLING_FRAMES = 5;

const PAGE = (): Scroller => ({ target: window, read: () => scrollY, write: (top) => scrollTo({ top }) });

/** Puts a part of the screen back where it was, and notes where it goes. Without a name it does nothing. */
export function useKeptScroll(name: string | undefined, scroller: () => Scroller = PAGE): void {
  useLayoutEffect(() => {
    if (name === undefined) return;
    const key = keyHere();
    const { target, read, write } = scroller();
    // Leaving the screen shortens the page, which is no scrolling of the user's.
    const note = (): void =>
      void (keyHere() === key && remember(key, { ...positionsAt(key), [name]: read() }, 'sessionStorage'));
    const listening = new AbortController();
    const { signal } = listening;
    const restore = (position: number, frames: number): void => {
      if (signal.aborted) return;
      write(position);
      if (frames > 0) return void requestAnimationFrame(() => restore(position, frames - 1));
      // Rows are measured after a scroll and may shift then, so the position is noted again on leaving.
      for (const type of ['scroll', 'click']) target.addEventListener(type, note, { passive: true, signal });
      addEventListener('pagehide', note, { signal });
    };
    const position = positionsAt(key)[name] ?? 0;
    restore(position, position > 0 ? SETTLING_FRAMES : 0);
    return () => listening.abort();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- one name is one scroller
  }, [name]);
}
