import { LANGS } from '../../../core/lang.ts';
import { domainNameOf, sameScenario, editKey, type Scenario } from '../../../core/scenario/scenario.ts';
import { scenarioFile } from '../../../domains/sets.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { ownDomainNamed } from '../../base/storage/domains.ts';
import type { Drafts } from '../../base/storage/drafts.ts';
import { BUILT_IN_SETS, builtInKey } from '../../base/storage/sets.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import type { RunRecord, StoredScenario } from '../../base/storage/tables.ts';

/** Where scenarios are: saved, or as drafts. */
export interface Shelves {
  storage: PageStorage;
  drafts: Drafts;
}

/** What the editor can open: a built-in scenario, a saved one, or one that is only a draft so far. */
export interface Entry {
  key: string;
  /** As it is without its draft. */
  scenario?: Scenario;
  stored?: StoredScenario;
  /** The key of the built-in set that has it. */
  builtIn?: string;
  /** The name of the user's set that it is in or is meant for. Absent for the default one. */
  set?: string;
}

export const entryOf = (stored: StoredScenario): Entry => ({
  key: stored.key,
  scenario: stored.scenario,
  stored,
  set: stored.set,
});

/** The text that an entry has without its draft. */
export const baseText = ({ stored, scenario }: Entry): string => stored?.text ?? (scenario ? prettyJson(scenario) : '');

export function partsOfBuiltIn(
  key: string,
): { set: (typeof BUILT_IN_SETS)[number]; lang: (typeof LANGS)[number]; id: string } | undefined {
  const [first, second, ...rest] = key.split('.');
  const set = BUILT_IN_SETS.find((each) => each.key === first);
  const lang = LANGS.find((each) => each === second);
  return set && lang && { set, lang, id: rest.join('.') };
}

export async function findEntry({ storage, drafts }: Shelves, key: string): Promise<Entry | undefined> {
  const parts = partsOfBuiltIn(key);
  if (parts) {
    const scenario = (await scenarioFile(parts.set.domain, parts.set.file, parts.lang)).find(
      ({ id }) => id === parts.id,
    );
    return scenario && { key, scenario, builtIn: parts.set.key };
  }
  const draft = drafts.read('scenario', key);
  const stored = await storage.read('scenarios', key);
  return stored ? entryOf(stored) : draft && { key, scenario: draft.base, set: draft.set };
}

/** The key of the saved, built-in or never saved scenario that has this very content. */
export async function keyOfEqual({ storage, drafts }: Shelves, scenario: Scenario): Promise<string | undefined> {
  const isEqual = (other: Scenario | undefined): boolean => other?.id === scenario.id && sameScenario(other, scenario);
  const own = [...(await storage.list('scenarios')).values()].findLast((stored) => isEqual(stored.scenario));
  if (own) return own.key;
  const [domain, lang] = [domainNameOf(scenario), scenario.lang ?? 'en'];
  for (const set of BUILT_IN_SETS.filter((each) => each.domain === domain))
    if ((await scenarioFile(domain, set.file, lang)).some(isEqual)) return builtInKey(set.key, lang, scenario.id);
  return [...drafts.list('scenario')].findLast(([, { base }]) => isEqual(base))?.[0];
}

const isDefaultSet = (name: string): boolean => LANGS.some((lang) => workbenchMessages[lang].mySet === name);

/** The user's saved edit of a built-in scenario. */
export function savedEditOf(own: readonly StoredScenario[], builtIn: Scenario): StoredScenario | undefined {
  const key = editKey(builtIn);
  return own.find(({ set, scenario }) => isDefaultSet(set) && editKey(scenario) === key);
}

/** The set for a new scenario: on a user's own domain it joins that domain's others, and else the default set. */
export async function setFor(storage: PageStorage, scenario: Scenario): Promise<string | undefined> {
  const domain = domainNameOf(scenario);
  if (!(await ownDomainNamed(storage, domain))) return undefined;
  const own = [...(await storage.list('scenarios')).values()];
  return own.find((stored) => stored.scenario.domain === domain)?.set ?? domain;
}

/** Whether a run was made from this entry, with or without its draft. */
export function isRunOf({ key, scenario }: Entry, { run, sources }: RunRecord): boolean {
  const source = sources?.draft ?? sources?.scenario;
  return source ? source === key : !!scenario && sameScenario(scenario, run.scenario);
}
