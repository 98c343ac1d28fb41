import type { Lang } from '../../../core/lang.ts';

export const DOMAINS_WITH_SETS = ['shop', 'library', 'router'] as const;

/** The built-in sets as the page lists them. Hard scenarios are a set of their own, so that none plays unasked. */
export const BUILT_IN_SETS = [
  { key: 'shop', domain: 'shop', file: 'scenarios' },
  { key: 'library', domain: 'library', file: 'scenarios' },
  { key: 'router', domain: 'router', file: 'scenarios' },
  { key: 'shop-hard', domain: 'shop', file: 'hard' },
] as const;

/** A built-in scenario's key. A user's own has the key that it is stored under. */
export const builtInKey = (set: string, lang: Lang, id: string): string => `${set}.${lang}.${id}`;

export const ownSetKey = (name: string): string => `own.${name}`;
