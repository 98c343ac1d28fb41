import { LIMITS } from '../limits.ts';
import { RehearsalError } from '../problem.ts';

/** One character, or one place such as `^` or `\b`. The platform tests it, which takes constant time. */
export interface Atom {
  source: string;
  test: RegExp;
}

export type RegexNode = Atom | { options: RegexNode[][] } | { repeated: RegexNode; min: number; max: number };

/** In an expression that the platform accepts: a group's opening, a class, an escape, a count, or a character. */
const TOKEN =
  /\(\?(?::|<[^=!][^>]*>)?|\[(?:\\.|[^\]\\])*\]|\\(?:[pPu]\{[^}]*\}|u[dD][89abAB]..\\u[dD][c-fC-F]..|u....|x..|c?.)|(?:[*+?]|\{[\d,]+\})\??|./gsu;
const IGNORE_CASE = '(?i)';

function boundsOf(token: string): { min: number; max: number } | undefined {
  if (/^[*+?]/.test(token)) return { min: Number(token[0] === '+'), max: token[0] === '?' ? 1 : Infinity };
  const [, min, max = min] = /^\{(\d+)(?:,(\d*))?/.exec(token) ?? [];
  return min === undefined ? undefined : { min: Number(min), max: max ? Number(max) : Infinity };
}

/** Reads JavaScript's syntax, less what needs backtracking. A leading `(?i)` ignores case. */
export function parseRegex(written: string, ignoresCase: boolean): RegexNode {
  if (written.length > LIMITS.regexSize) throw new RehearsalError({ code: 'regex_too_large' });
  const source = written.startsWith(IGNORE_CASE) ? written.slice(IGNORE_CASE.length) : written;
  const flags = ignoresCase || source !== written ? 'iuy' : 'uy';
  try {
    new RegExp(source, flags);
  } catch (error) {
    throw new RehearsalError({ code: 'bad_regex', name: written, detail: String(error).split(': ').at(-1) });
  }
  const groups: RegexNode[][][] = [[[]]];
  for (const token of source.match(TOKEN) ?? []) {
    if (/^(\(\?$|\\[1-9k])/.test(token)) throw new RehearsalError({ code: 'regex_backtracks', name: written });
    const options = groups.at(-1)!;
    const sequence = options.at(-1)!;
    const bounds = boundsOf(token);
    if (bounds) sequence.push({ repeated: sequence.pop()!, ...bounds });
    else if (token === '|') options.push([]);
    else if (token === ')') groups.pop();
    else if (token[0] !== '(') sequence.push({ source: token, test: new RegExp(token, flags) });
    else {
      groups.push([[]]);
      sequence.push({ options: groups.at(-1)! });
    }
  }
  return { options: groups[0]! };
}
