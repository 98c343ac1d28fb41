import type { Json } from '../../../core/json.ts';
import type { Lang } from '../../../core/lang.ts';
import { titleOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { terms } from '../../../messages/terms.ts';

/** A value in a table. Text goes without quotes unless it could be taken for something else. */
export function cellText(value: Json | undefined, lang: Lang): string {
  if (value === undefined) return `(${terms[lang].missing})`;
  return typeof value === 'string' && !/^(\s|$|null$|true$|false$|-?[\d.]+$|[[{"(])/.test(value)
    ? value
    : JSON.stringify(value);
}

export const spacedHash = (hash: string): string => hash.replace(/.{4}(?=.)/g, '$& ');

/** Making a format takes far longer than using one, and a list dates every row. */
const dateFormats: Partial<Record<Lang, Intl.DateTimeFormat>> = {};

export const dateText = (time: number, lang: Lang): string =>
  (dateFormats[lang] ??= new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeStyle: 'short' })).format(time);

const LONGEST_ID = 36;

/** An id that would crowd its title out of a list. */
export const isCrowding = ({ id, title }: Pick<Scenario, 'id' | 'title'>): boolean => !!title && id.length > LONGEST_ID;

export const scenarioLabel = (scenario: Pick<Scenario, 'id' | 'title' | 'scenario'>): string =>
  [!isCrowding(scenario) && scenario.id, titleOf(scenario)].filter(Boolean).join(' · ');
