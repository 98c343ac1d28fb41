import type { Lang } from '../../../core/lang.ts';

export const DOMAINS_WITH_SETS = ['shop', 'library'] as const;

/** A built-in scenario's key. A user's own has the key that it is stored under. */
export const builtInKey = (domain: string, lang: Lang, id: string): string => `${domain}.${lang}.${id}`;

/** A built-in set's key is its domain's name. */
export const ownSetKey = (name: string): string => `own.${name}`;
