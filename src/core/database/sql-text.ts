import { RehearsalError } from '../problem.ts';

const TOKEN = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|[:@]?[\w$\u0080-\uffff]+|\s+|[\s\S]/g;
const DATE_FUNCTIONS = new Set(['date', 'time', 'datetime', 'julianday', 'unixepoch', 'strftime']);

/** What looks past its own call: a check at the commit, the end of the whole transaction, or a connection's counters. */
export const SEES_CONNECTION = /DEFERRABLE|ROLLBACK|last_insert_rowid|changes[\s\\nrt"]*\(/i;

export const tokenize = (sql: string): string[] => sql.match(TOKEN) ?? [];
export const isCode = (token: string): boolean => !/^(\s|--|\/\*)/.test(token);

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export interface StatementText {
  sql: string;
  /** Its first word, in capitals. */
  verb: string;
}

/** Splits at semicolons, which is exact for everything but the body of a trigger. */
export function splitStatements(sql: string): StatementText[] {
  const groups: string[][] = [[]];
  for (const token of tokenize(sql)) {
    if (token === ';') groups.push([]);
    else groups.at(-1)!.push(token);
  }
  return groups.flatMap((tokens) => {
    const verb = tokens.find(isCode)?.toUpperCase();
    return verb ? [{ sql: tokens.join('').trim(), verb }] : [];
  });
}

/** The line of the word that SQLite's message names, or else of the statement that starts at `start`. */
export function lineOfFault(script: string, start: number, message = ''): number {
  const named = /near "(.+)": syntax|(?:no such \w+:|column named) (\S+)/.exec(message)?.slice(1).find(Boolean);
  const tokens = tokenize(script.slice(start, start + 100_000));
  const statement = tokens.slice(0, tokens.indexOf(';') + 1 || undefined);
  const before = statement.slice(0, Math.max(0, statement.findIndex(isCode), statement.indexOf(named ?? '')));
  return (script.slice(0, start) + before.join('')).split('\n').length;
}

export function parameterNames(sql: string): string[] {
  return [...new Set(tokenize(sql).flatMap((token) => (/^:./.test(token) ? [token.slice(1)] : [])))];
}

/** The first parameter in one of SQLite's other styles (`@a`, `$a`, `?`). Nothing would be bound to it. */
export function unboundParameter(sql: string): string | undefined {
  return tokenize(sql).find((token) => /^[@$?]/.test(token));
}

/** sql.js hands SQLite any number past 32 bits as a float. The plus keeps the cast from adding an affinity. */
export function castToIntegers(sql: string, parameters: readonly string[]): string {
  return tokenize(sql)
    .map((token) => (token[0] === ':' && parameters.includes(token.slice(1)) ? `(+CAST(${token} AS INTEGER))` : token))
    .join('');
}

/** Refuses what depends on the time zone, and makes the seeded `random()` an integer like the real one. */
export function makeRepeatable(sql: string): string {
  if (!/localtime|utc|random/i.test(sql)) return sql;
  const tokens = tokenize(sql);
  const openCalls: { name: string; index: number }[] = [];
  let previous = { name: '', index: 0 };
  tokens.forEach((token, index) => {
    if (!isCode(token)) return;
    const name = token.toLowerCase();
    if (token === '(') openCalls.push(previous);
    if (token === ')') {
      const call = openCalls.pop();
      if (call?.name === 'random' && previous.name === '(') {
        tokens[call.index] = 'CAST(random';
        tokens[index] = ') AS INTEGER)';
      }
    }
    if ((name === "'localtime'" || name === "'utc'") && DATE_FUNCTIONS.has(openCalls.at(-1)?.name ?? '')) {
      throw new RehearsalError({
        code: 'local_time',
        name: token,
        line: tokens.slice(0, index).join('').split('\n').length,
      });
    }
    previous = { name, index };
  });
  return tokens.join('');
}
