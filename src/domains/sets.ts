import { domainName } from '../core/domain/versions.ts';
import type { Lang } from '../core/lang.ts';
import { filterScenarios, type ScenarioFilter } from '../core/scenario/filter.ts';
import type { Scenario } from '../core/scenario/scenario.ts';

const files = import.meta.glob<string>('../../datasets/**/*.jsonl', { query: '?raw', import: 'default' });
const loaded = new Map<string, Promise<Scenario[]>>();

/** One file of a built-in domain, loaded on first use. A test holds them to the schema, so they need no parser here. */
export function scenarioFile(domain: string, file: 'scenarios' | 'hard', lang: Lang): Promise<Scenario[]> {
  const path = `../../datasets/${domainName(domain).replace('@', '/v')}/${file}.${lang}.jsonl`;
  const read = async (): Promise<Scenario[]> => {
    const text = (await files[path]?.().catch((error: unknown) => (loaded.delete(path), Promise.reject(error)))) ?? '';
    return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line) as Scenario] : []));
  };
  if (!loaded.has(path)) loaded.set(path, read());
  return loaded.get(path)!;
}

/** All that can be named by id: a built-in domain's set, then its hard scenarios. */
export async function everyBuiltInScenario(domain: string, lang: Lang): Promise<Scenario[]> {
  return (await Promise.all([scenarioFile(domain, 'scenarios', lang), scenarioFile(domain, 'hard', lang)])).flat();
}

/** A built-in domain's scenarios, or those that a filter picks. Only a tag or an id brings in the hard ones. */
export async function builtInScenarios(
  domain = 'shop',
  lang: Lang = 'en',
  filter: ScenarioFilter = {},
): Promise<Scenario[]> {
  const isAsked = filter.tags?.length || filter.ids?.length;
  return filterScenarios(
    await (isAsked ? everyBuiltInScenario(domain, lang) : scenarioFile(domain, 'scenarios', lang)),
    filter,
  );
}
