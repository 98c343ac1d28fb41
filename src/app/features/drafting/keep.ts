import type { DomainSource } from '../../../core/domain/source.ts';
import { jsonEqual } from '../../../core/json.ts';
import { soundScenarios, type Proof } from '../../../drafting/proof.ts';
import { DOMAIN_FILES, filesOf, type DomainFile } from '../../../formats/domain-files.ts';
import { saveDomain } from '../../base/storage/domain-edits.ts';
import { addDomain, unusedDomainName } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet, newScenarioKey, saveScenario } from '../../base/storage/scenarios.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import type { Target } from './target.ts';

/** Where a draft went. */
export interface Kept {
  /** The domain's place in an address, and its name. */
  id: string;
  name: string;
  set?: string;
  scenarios: number;
}

export function changedFiles(
  before: DomainSource,
  after: DomainSource,
): { file: DomainFile; old: string; now: string }[] {
  const [old, now] = [filesOf(before), filesOf(after)];
  // The order of a file's keys is no change.
  const isSame = (file: DomainFile): boolean =>
    file.endsWith('.json') ? jsonEqual(JSON.parse(old[file]!), JSON.parse(now[file]!)) : old[file] === now[file];
  return DOMAIN_FILES.filter((file) => !isSame(file)).map((file) => ({ file, old: old[file]!, now: now[file]! }));
}

/** Absent where a built-in domain serves as it is. */
async function keepDomain(source: DomainSource, target?: Target): Promise<StoredDomain | undefined> {
  const changes = target && changedFiles(target.domain, source);
  if (changes?.length === 0) return target?.stored;
  if (!target?.stored) {
    const name = target ? `my-${source.id}` : source.id.replaceAll('@', '-');
    return addDomain(storage, { ...source, id: await unusedDomainName(storage, name) });
  }
  const files = { ...target.stored.files, ...Object.fromEntries(changes!.map(({ file, now }) => [file, now])) };
  // Checks that were written inside `domain.json` move to their own file.
  if (changes!.some(({ file }) => file.endsWith('.json'))) files['checks.json'] = filesOf(source)['checks.json'];
  return saveDomain(storage, { ...target.stored, source, files });
}

/** Saves the domain and the scenarios that are sound. Each scenario is a new one, under a free id. */
export async function keep(proof: Proof, target?: Target): Promise<Kept> {
  const { source } = proof.loaded!;
  const saved = await keepDomain(source, target);
  const name = saved?.source.id ?? source.id;
  const scenarios = soundScenarios(proof).map((scenario) => ({ ...scenario, domain: name }));
  const kept = { id: saved?.id ?? name, name, scenarios: scenarios.length };
  const set = saved?.id === target?.stored?.id ? target?.set : undefined;
  if (set === undefined)
    return { ...kept, set: (await addSet(storage, saved ? name : `my-${name}`, scenarios))[0]?.set };
  for (const [position, scenario] of scenarios.entries())
    await saveScenario(storage, { key: newScenarioKey(position), set, scenario });
  return { ...kept, set };
}
