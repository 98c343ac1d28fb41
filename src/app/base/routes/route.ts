import { create } from 'zustand';
import { findLink, type LinkAddress } from '../../../formats/link-address.ts';

export interface Route {
  /** `#/suites/abc` gives `suites` and `abc`. */
  path: string[];
  link?: LinkAddress;
}

function readRoute(): Route {
  const link = findLink(location.hash);
  if (link) return { path: [link.kind === 'lesson' ? 'learn' : 'play'], link };
  const path = location.hash
    .split('/')
    .slice(1)
    .map((part) => new URLSearchParams(`part=${part}`).get('part')!);
  return { path: path[0] ? path : ['play'] };
}

export const useRoute = create<Route>(readRoute);
const follow = (): void => useRoute.setState(readRoute(), true);
addEventListener('hashchange', follow);

export const addressOf = (...path: string[]): string => `#/${path.map(encodeURIComponent).join('/')}`;

export function go(path: string[], { replace = false } = {}): void {
  if (location.hash !== addressOf(...path))
    history[replace ? 'replaceState' : 'pushState'](null, '', addressOf(...path));
  follow();
}

/** An embedded page is read-only for as long as it lives, whatever its address becomes. */
export const isEmbedded = useRoute.getState().link?.embed === true;
export const pageAddress = location.origin + location.pathname;
