import { distance } from 'fastest-levenshtein';
import type { DomainRef } from '../core/domain/domain.ts';
import { RehearsalError } from '../core/problem.ts';

/** Each built-in domain's newest version. Older ones stay in `find.ts`, since stored runs name them. */
const NEWEST = { shop: 1, library: 1, none: 1, 'tau-airline': 1, 'tau-retail': 1 };

/** A name any further off is someone's own domain, and no built-in one is worth suggesting. */
const TYPO = 2;

export type BuiltInDomain = keyof typeof NEWEST;
export const BUILT_IN_DOMAINS = Object.keys(NEWEST) as BuiltInDomain[];

export function isBuiltIn(name: string): name is BuiltInDomain {
  return Object.hasOwn(NEWEST, name);
}

/** Ties a name to a version (`shop` to `shop@1`), so that a stored run always replays on the data that it ran on. */
export function pinDomain(ref: DomainRef): DomainRef {
  if (typeof ref !== 'string') return ref;
  const [id = '', version] = ref.split('@');
  if (!isBuiltIn(id))
    throw new RehearsalError({
      code: 'unknown_domain',
      name: ref,
      nearest: BUILT_IN_DOMAINS.find((known) => distance(id.slice(0, 40), known) <= TYPO),
    });
  return `${id}@${version ?? NEWEST[id]}`;
}
