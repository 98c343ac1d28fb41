import { isCode, tokenize } from './sql-text.ts';
import type { Row } from './types.ts';

const ARITHMETIC = ['+', '-', '*', '/'];
/** Beside one of these, a value is compared or assigned, and goes no further. */
const COMPARISONS = ['=', '<', '>', '!', 'is', 'in', 'like', 'glob', 'between'];
/** After one of these, a bracket holds a table. */
const TABLES = ['from', 'join', 'as', 'materialized'];
/** Words that stand before a bracket, and do not name a function. */
const KEYWORDS = /^(select|where|when|then|else|and|or|not|by|on|having|returning|distinct|limit|offset)$/;

/** An argument that may also be text stays text. */
const asReal = (parameter: string): string => `iif(typeof(${parameter}) = 'integer', ${parameter} * 1.0, ${parameter})`;
const AS_REAL = /iif\(typeof\((:[^)]+)\) = 'integer', \1 \* 1\.0, \1\)/g;

/** For each word, the first and last word of the brackets or the `CASE … END` around it. */
function enclosures(words: readonly string[]): ([from: number, to: number] | undefined)[] {
  const open: [number, number][] = [];
  return words.map((word, index) => {
    if (word === ')' || (word === 'end' && words[open.at(-1)?.[0] ?? -1] === 'case')) open.pop()?.splice(1, 1, index);
    const around = open.at(-1);
    if (word === '(' || word === 'case') open.push([index, words.length]);
    return around;
  });
}

/**
 * Makes these parameters REAL wherever they are calculated with, so that `:a / 2` is not an integer division. Where one
 * is only compared, stored or joined to text, a whole number stays whole: as a REAL, 7 would meet a TEXT column as '7.0'.
 */
export function withRealParameters(sql: string, parameters: readonly string[]): string {
  const tokens = tokenize(sql);
  const places = tokens.flatMap((token, index) => (isCode(token) ? [index] : []));
  const words = places.map((index) => tokens[index]!.toLowerCase());
  const around = enclosures(words);
  const isCalculated = (from: number, to: number): boolean => {
    const sides = [words[from - 1] ?? '', words[to + 1] ?? ''];
    if (sides.includes('|')) return false;
    if (sides.some((word) => ARITHMETIC.includes(word))) return true;
    if (!around[from] || sides.some((word) => COMPARISONS.includes(word))) return false;
    const [start, end] = around[from];
    const lead = words[start] === '(' ? (words[start - 1] ?? '') : '';
    if (COMPARISONS.includes(lead)) return isCalculated(start, end);
    // A subquery's column is not followed to where it is used.
    if (TABLES.includes(lead)) return words.includes('/');
    return lead === 'typeof' || isCalculated(/^\w/.test(lead) && !KEYWORDS.test(lead) ? start - 1 : start, end);
  };
  places.forEach((place, index) => {
    const token = tokens[place]!;
    if (token[0] === ':' && parameters.includes(token.slice(1)) && isCalculated(index, index))
      tokens[place] = asReal(token);
  });
  return tokens.join('');
}

/** A column with no alias is named by its expression, which should read as its author wrote it. */
export function withWrittenNames(row: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([name, cell]) => [name.replace(AS_REAL, '$1'), cell]));
}
