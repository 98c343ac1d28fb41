import { createScanner, parse, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Cache } from '../core/cache.ts';
import { nestsDeeperThan, tryParseJson, type Json } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError, type Problem } from '../core/problem.ts';
import type { Field } from '../core/shape.ts';
import { firstIndexFrom } from '../core/sorted.ts';
import { treeOf, nodeAt, repeatedKey } from './json-tree.ts';

/** A value at the top of a file, or in an array that is. */
export interface JsonRecord {
  value: Json;
  /** Records of the same top-level array share this number. */
  array?: number;
  /** The line of a field, or of the nearest thing above it that exists. */
  lineOf(field?: Field): number;
  /** It takes a slow scan, so ask only of what people type. */
  repeatedKey(): Problem | undefined;
}

export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large' });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new RehearsalError({ code: 'not_utf8' });
  }
}

/** Gives the line of an offset. Lines are counted on first use, since a file with no problem needs none. */
function lineFinder(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    return firstIndexFrom(breaks, offset) + 1;
  };
}

const isComment = (token: string): boolean => /^\/[/*]/.test(token);

/** Reads one value's tokens from `start`, and gives them as plain JSON: no comments, no trailing commas. */
function scanValue(text: string, start: number): { json: string; end: number } {
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  const tokens: string[] = [];
  let depth = 0;
  do {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = text.slice(offset, scanner.getPosition());
    // A brace that nothing leads up to starts the next record: this one was never closed.
    if (token === '' || (token === '{' && depth > 0 && !'[,:'.includes(tokens.at(-1)!)))
      return { json: '', end: offset };
    if (token === '{' || token === '[') depth += 1;
    if (token === '}' || token === ']') {
      depth -= 1;
      if (tokens.at(-1) === ',') tokens.pop();
    }
    if (depth > LIMITS.jsonDepth) return { json: '['.repeat(depth) + ']'.repeat(depth), end: -1 };
    if (!isComment(token)) tokens.push(token);
  } while (depth > 0);
  return { json: tokens.join(' '), end: scanner.getPosition() };
}

/**
 * Where the next record starts after a broken one. In an array, that is after its brackets if they close. Otherwise it
 * is the next line that opens a value and is indented no deeper.
 */
function recoveryPoint(text: string, start: number, closedAt: number | undefined): number {
  if (closedAt !== undefined && /^\s*(,\s*\{|\]\s*$)/.test(text.slice(closedAt, closedAt + 200))) return closedAt;
  const indent = /(?:^|[\r\n])([ \t]*)$/.exec(text.slice(Math.max(0, start - 80), start))?.[1] ?? '';
  const next = new RegExp(`[\\r\\n][ \\t]{0,${indent.length}}(?=[{[])`, 'g');
  next.lastIndex = start;
  return next.test(text) ? next.lastIndex : text.length;
}

function scanRecords(text: string): { records: JsonRecord[]; problems: Problem[] } {
  const lineAt = lineFinder(text);
  // A record's problems are located one after another, so one tree serves them all.
  const trees = new Cache<Node | undefined>(1);
  const between = /(?:[\s,]+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/y;
  const restOfLine = /[^\r\n]*/y;
  const records: JsonRecord[] = [];
  const problems: Problem[] = [];
  let array: number | undefined;
  let position = 0;
  const skip = (pattern: RegExp): number => {
    pattern.lastIndex = position;
    return pattern.test(text) ? pattern.lastIndex : position;
  };
  while ((position = skip(between)) < text.length) {
    const start = position;
    if (text[start] === (array === undefined ? '[' : ']')) {
      array = array === undefined ? start : undefined;
      position += 1;
      continue;
    }
    // Most files have one record a line, and the built-in parser reads those many times faster.
    let end = array === undefined && /[\r\n]|^$/.test(text[start - 1] ?? '') ? skip(restOfLine) : start;
    let value = text[end - 1] === '}' ? tryParseJson(text.slice(start, end)) : undefined;
    if (value === undefined) {
      const scanned = scanValue(text, start);
      [end, value] = [scanned.end, tryParseJson(scanned.json)];
    }
    const source = text.slice(start, Math.max(start, end));
    if (value !== undefined && !nestsDeeperThan(value, LIMITS.jsonDepth - Number(array !== undefined))) {
      const tree = (): Node | undefined => trees.get(String(start), () => treeOf(source));
      records.push({
        value,
        array,
        lineOf: (field = []) => lineAt(start + ((field.length > 0 && nodeAt(source, field, tree())?.offset) || 0)),
        repeatedKey: () => repeatedKey(tree()),
      });
      position = end;
      continue;
    }
    position = recoveryPoint(text, start, array !== undefined && end > start ? end : undefined);
    const errors: ParseError[] = [];
    if (value === undefined)
      parse(text.slice(start, Math.min(end, position)).trimEnd(), errors, { allowTrailingComma: true });
    const [error] = errors;
    const line = lineAt(start + (error?.offset ?? 0));
    problems.push(
      value === undefined
        ? { code: 'bad_json', line, detail: error && printParseErrorCode(error.error) }
        : { code: 'too_deep', line },
    );
    if (position === text.length) array = undefined;
  }
  if (array !== undefined)
    problems.push({ code: 'bad_json', line: lineAt(text.length), detail: 'CloseBracketExpected' });
  return { records, problems };
}

/** JSONL, an array, or objects one after another, with comments and trailing commas. A broken record spoils no other. */
export function readRecords(text: string): { records: JsonRecord[]; problems: Problem[] } {
  const whole = /^\s*\[/.test(text) && !/^[\s[]{100}/.test(text) ? tryParseJson(text) : undefined;
  if (!Array.isArray(whole) || nestsDeeperThan(whole, LIMITS.jsonDepth)) return scanRecords(text);
  // Positions cost a slow scan, and only a record with a problem needs one.
  let scanned: JsonRecord[] | undefined;
  const scan = (index: number): JsonRecord | undefined => (scanned ??= scanRecords(text).records)[index];
  const records = whole.map((value, index) => ({
    value,
    array: 0,
    lineOf: (field?: Field) => scan(index)?.lineOf(field) ?? 1,
    repeatedKey: () => scan(index)?.repeatedKey(),
  }));
  return { records, problems: [] };
}

/** The one value that a text holds, such as a scenario in the editor or a `domain.json`. */
export function readSingle(text: string): Pick<JsonRecord, 'value' | 'lineOf'> {
  const { records, problems } = readRecords(text);
  if (problems[0]) throw new RehearsalError(problems[0]);
  for (const record of records) {
    const repeated = record.repeatedKey();
    if (repeated) throw new RehearsalError({ ...repeated, field: undefined, line: record.lineOf(repeated.field) });
  }
  const [first, second] = records;
  if (first?.array !== undefined || (!first && text.includes('['))) {
    return {
      value: records.map(({ value }) => value),
      lineOf: ([index = 0, ...rest] = []) => records[Number(index)]?.lineOf(rest) ?? 1,
    };
  }
  if (!first) throw new RehearsalError({ code: 'file_empty' });
  if (second) throw new RehearsalError({ code: 'bad_json', line: second.lineOf(), detail: 'EndOfFileExpected' });
  return first;
}
