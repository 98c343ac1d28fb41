import { useMemo } from 'react';
import { groupBy } from '../../../core/group.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { scenarioFile } from '../../../domains/sets.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { BUILT_IN_SETS, builtInKey, ownSetKey } from '../storage/sets.ts';
import type { StoredScenario } from '../storage/tables.ts';
import { useTable } from './use-table.ts';
import { useLang } from './language.ts';
import { useAsync } from './use-async.ts';

export interface SetEntry {
  key: string;
  scenario: Scenario;
  /** Absent for a built-in scenario. */
  stored?: StoredScenario;
}

export interface ScenarioSet {
  key: string;
  name: string;
  builtIn: boolean;
  entries: SetEntry[];
}

/**
 * The built-in sets in the page's language, then the user's own. It is empty until both have been read. A set that cannot
 * be downloaded is left out, so that the others can still be used.
 */
export function useSets(): ScenarioSet[] {
  const lang = useLang();
  const stored = useTable('scenarios');
  const builtIn = useAsync(
    () =>
      Promise.allSettled(
        BUILT_IN_SETS.map(async ({ key, domain, file }) => ({
          key,
          name: playMessages[lang].builtInSets[key],
          builtIn: true,
          entries: (await scenarioFile(domain, file, lang)).map((scenario) => ({
            key: builtInKey(key, lang, scenario.id),
            scenario,
          })),
        })),
      ).then((loads) => loads.flatMap((load) => (load.status === 'fulfilled' ? [load.value] : []))),
    [lang],
  ).value;
  return useMemo(() => {
    if (!builtIn || !stored) return [];
    const own = [...groupBy(stored, ({ set }) => set)].map(([name, entries]) => ({
      key: ownSetKey(name),
      name,
      builtIn: false,
      entries: entries.map((entry) => ({ key: entry.key, scenario: entry.scenario, stored: entry })),
    }));
    return [...builtIn, ...own];
  }, [builtIn, stored]);
}
