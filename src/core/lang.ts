export const LANGS = ['en', 'zh'] as const;
export type Lang = (typeof LANGS)[number];

/** Text from a user's data, which need not come in every language. */
export type Localized = string | Partial<Record<Lang, string>>;

export function localize(text: Localized | undefined, lang: Lang): string {
  if (typeof text === 'string') return text;
  return text?.[lang] || text?.en || text?.zh || '';
}
