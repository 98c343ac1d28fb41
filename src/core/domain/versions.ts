import type { DomainRef } from './domain.ts';
import { domainId, splitFunctionTools } from './ref.ts';

/** Each built-in domain's newest version, which is what its bare name means. */
export const NEWEST = {
  shop: 2,
  library: 2,
  router: 1,
  none: 1,
  'tau-airline': 1,
  'tau-retail': 1,
  'tau2-airline': 1,
  'tau2-retail': 1,
  'tau2-telecom': 1,
  'tau2-telecom-solo': 1,
};

const NEWEST_NAMES = Object.entries(NEWEST).map(([id, version]) => `${id}@${version}`);

/** The name that a scenario gives this domain. Only an older version needs its number: `shop`, but `shop@1`. */
export function domainName(ref: DomainRef): string {
  const { base } = splitFunctionTools(ref);
  return typeof base === 'string' && !NEWEST_NAMES.includes(base) ? base : domainId(base);
}
