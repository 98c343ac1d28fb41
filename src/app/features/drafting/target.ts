import { domainId } from '../../../core/domain/ref.ts';
import type { Lang } from '../../../core/lang.ts';
import { domainNameOf } from '../../../core/scenario/scenario.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { builtInSource, type SourceName } from '../../../domains/sources.ts';
import type { Base } from '../../../drafting/draft.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';

/** The domain that more is asked for, as it is now. */
export interface Target extends Base {
  /** Absent for a built-in one. */
  stored?: StoredDomain;
  /** The set that the user's own scenarios on it are in. */
  set?: string;
}

export async function readTarget(given: StoredDomain | SourceName, lang: Lang): Promise<Target> {
  const stored = typeof given === 'string' ? undefined : given;
  const domain = typeof given === 'string' ? await builtInSource(given) : given.source;
  const own = [...(await storage.list('scenarios')).values()].filter(
    ({ scenario }) => domainId(domainNameOf(scenario)) === domain.id,
  );
  const builtIn = stored ? [] : await builtInScenarios(domain.id, lang);
  return {
    domain,
    stored,
    set: stored && own[0]?.set,
    scenarios: [...builtIn, ...own.map(({ scenario }) => scenario)],
  };
}
