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
    // A frame later, when lists have their height and a dialog is open.
    const frame = requestAnimationFrame(() => {
      write(positionsAt(key)[name] ?? 0);
      target.addEventListener('scroll', note, { passive: true });
    });
    return () => {
      cancelAnimationFrame(frame);
      target.removeEventListener('scroll', note);
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- one name is one scroller
  }, [name]);
}
