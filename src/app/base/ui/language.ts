import { create } from 'zustand';
import { LANGS, type Lang } from '../../../core/lang.ts';
import { recall, remember } from '../storage/local.ts';

const preferred = [recall<string>('lang'), ...navigator.languages].map((tag) =>
  LANGS.find((lang) => tag?.startsWith(lang)),
);
const useLanguage = create<{ lang: Lang }>(() => ({ lang: preferred.find(Boolean) ?? 'en' }));

export const useLang = (): Lang => useLanguage((state) => state.lang);
export const currentLang = (): Lang => useLanguage.getState().lang;

export function useMessages<Table>(tables: Record<Lang, Table>): Table {
  return tables[useLang()];
}

export function setLang(lang: Lang): void {
  remember('lang', lang);
  useLanguage.setState({ lang });
}
