import { distance } from 'fastest-levenshtein';
import type { DomainRef } from '../core/domain/domain.ts';
import { NEWEST } from '../core/domain/versions.ts';
import { RehearsalError } from '../core/problem.ts';

/** A name any further off is someone's own domain, and no built-in one is worth suggesting. */
const TYPO = 2;

export type BuiltInDomain = keyof typeof NEWEST;
const BUILT_IN_DOMAINS = Object.keys(NEWEST) as BuiltInDomain[];

export function isBuiltIn(name: string): name is BuiltInDomain {
  return Object.hasOwn(NEWEST, name);
}

/** Ties a name to a version (`shop` to `shop@2`), so that a stored run always replays on the data that it ran on. */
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
