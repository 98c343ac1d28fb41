import { grouped } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';

/** A table of sentences in every language. One that is missing or takes other data in Chinese is a type error. */
export function defineMessages<Table>(tables: { en: Table; zh: NoInfer<Table> }): Record<Lang, Table> {
  return tables;
}

/** A whole number, in groups of three as both languages have it. */
export const number = (amount: number): string => grouped(Math.round(amount));

/** English only: Chinese nouns have no plural. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${number(amount)} ${amount === 1 ? one : many}`;
}
