import type { Lang } from '../core/lang.ts';
import type { Scenario } from '../core/scenario/scenario.ts';

const files = import.meta.glob<string>('../../datasets/*/scenarios.*.jsonl', { query: '?raw', import: 'default' });
const loaded = new Map<string, Promise<Scenario[]>>();

/** A built-in domain's scenarios, loaded on first use. A test holds them to the schema, so they need no parser here. */
export function builtInScenarios(domain = 'shop', lang: Lang = 'en'): Promise<Scenario[]> {
  const path = `../../datasets/${domain}/scenarios.${lang}.jsonl`;
  const read = async (): Promise<Scenario[]> => {
    const text = (await files[path]?.().catch((error: unknown) => (loaded.delete(path), Promise.reject(error)))) ?? '';
    return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line) as Scenario] : []));
  };
  if (!loaded.has(path)) loaded.set(path, read());
  return loaded.get(path)!;
}
