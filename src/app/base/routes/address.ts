import { findLink, type LinkAddress, type LinkKind } from '../../../formats/link-address.ts';

/** What a view needs besides its path, such as a search or an open list. An absent value is left out. */
export type Query = Record<string, string | undefined>;

export interface Route {
  /** `#/suites/abc?agent=x` gives `suites` and `abc`. */
  path: string[];
  query: Query;
  link?: LinkAddress;
}

/** A link that was cut before its `=` is still a link, and is refused as one. */
function linkIn(hash: string): LinkAddress | undefined {
  const kind = /^#(run|scenario|lesson)\b/.exec(hash)?.[1] as LinkKind | undefined;
  return findLink(hash) ?? (kind && { kind, version: '', payload: '' });
}

export function parseRoute(hash: string): Route {
  const link = linkIn(hash);
  if (link) return { path: [link.kind === 'lesson' ? 'learn' : 'play'], query: {}, link };
  const [place = '', search] = hash.replace(/^#\/?/, '').split('?');
  const path = place.split('/').map((part) => new URLSearchParams(`part=${part}`).get('part')!);
  return { path: path[0] ? path : ['play'], query: Object.fromEntries(new URLSearchParams(search)) };
}

export function formatRoute(path: readonly string[], query: Query = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]));
  return `#/${path.map(encodeURIComponent).join('/')}${search.size > 0 ? `?${search}` : ''}`;
}
