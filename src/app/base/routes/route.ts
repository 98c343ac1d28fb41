import { create } from 'zustand';
import { formatRoute, parseRoute, type Query, type Route } from './address.ts';

export const useRoute = create<Route>(() => parseRoute(location.hash));
let followed = location.hash;
const follow = (): void => useRoute.setState(parseRoute((followed = location.hash)), true);
addEventListener('hashchange', follow);

export const addressOf = (...path: string[]): string => formatRoute(path);

export function goToAddress(address: string, { replace = false } = {}): void {
  // Back changes the address a moment before it says so. What was meant for the entry that it left must not replace this one.
  if (replace && location.hash !== followed) return;
  if (location.hash !== address)
    history[replace ? 'replaceState' : 'pushState'](replace ? history.state : null, '', address);
  follow();
}

export function go(path: string[], { replace = false, query }: { replace?: boolean; query?: Query } = {}): void {
  goToAddress(formatRoute(path, query), { replace });
}

/** Puts another address in place of one that work has made void, unless the user has moved on meanwhile. */
export function replaceIfAt(old: string[], path: string[]): void {
  if (old.every((part, index) => useRoute.getState().path[index] === part)) go(path, { replace: true });
}

/** Changes a part of the view on show. Only with `push` is that a step for Back. */
export function setQuery(change: Query, { push = false } = {}): void {
  const { path, query } = useRoute.getState();
  go(path, { replace: !push, query: { ...query, ...change } });
}

/** A value that lives in the address, so that Back and a reload find it as it was left. */
export function useQuery(name: string): [value: string | undefined, set: (value: string | undefined) => void] {
  return [useRoute(({ query }) => query[name]), (value) => setQuery({ [name]: value })];
}

/** An embedded page is read-only for as long as it lives, whatever its address becomes. */
export const isEmbedded = useRoute.getState().link?.embed === true;
export const pageAddress = location.origin + location.pathname;
