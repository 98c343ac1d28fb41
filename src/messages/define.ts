import type { Lang } from '../core/lang.ts';

/** A table of sentences in every language. One that is missing or takes other data in Chinese is a type error. */
export function defineMessages<Table>(tables: { en: Table; zh: NoInfer<Table> }): Record<Lang, Table> {
  return tables;
}

/** English only: Chinese nouns have no plural. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}
