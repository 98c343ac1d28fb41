import { createScanner, parse, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { nestsDeeperThan, tryParseJson, type Json } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError, type Problem } from '../core/problem.ts';
import type { Field } from '../core/shape.ts';
import { firstIndexFrom } from '../core/sorted.ts';
import { treeOf, nodeAt, repeatedKey } from './json-tree.ts';

/** Where a record stands in its file, as plain data. */
export interface Place {
  line: number;
  /** The record's text, if it takes more than one line. */
  source?: string;
  /** For a row of a sheet, whose number is `line`: the field that each column fills. */
  columns?: { field: readonly (string | undefined)[]; heading: string }[];
}

/** The row and column of a field, if its record is a row of a sheet. */
export function cellAt(place: Place | undefined, field: Field = []): Pick<Problem, 'row' | 'column'> | undefined {
  const column = place?.columns?.find((each) => each.field.every((key, depth) => key === field[depth]));
  return place?.columns && { row: place.line, column: column?.heading };
}

/** A value at the top of a file, or in an array that is. */
export interface JsonRecord {
  value: Json;
  /** Records of the same top-level array share this number. */
  array?: number;
  /** Some JSON near it is broken, so the list that it stands in may have lost an entry. */
  amidFaults?: boolean;
  /** The line of a field, or of the nearest thing above it that exists. */
  lineOf(field?: Field): number;
  place(): Place;
  /** It takes a slow scan, so ask only of what people type. */
  repeatedKey(): Problem | undefined;
}

/** The records of a text, and what is wrong between them. */
export interface Scanned {
  records: JsonRecord[];
  problems: Problem[];
}

/** With `mayBeTorn`, half a character at the very end is dropped: the broken record is then reported as such. */
export function decodeText(bytes: Uint8Array, mayBeTorn = false, encoding = 'utf-8'): string {
  if (bytes.length > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large' });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: mayBeTorn });
  } catch {
    throw new RehearsalError({ code: 'not_utf8' });
  }
}

/** Gives the line of an offset. Lines are counted on first use, since a file with no problem needs none. */
function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    return firstIndexFrom(breaks, offset) + firstLine;
  };
}

/** Gives the line of a field in the record at a place. */
export function linesIn({ line, source }: Place): JsonRecord['lineOf'] {
  if (source === undefined) return () => line;
  const lineAt = lineFinder(source);
  let tree: Node | undefined;
  return (field = []) =>
    field.length === 0 ? line : line - 1 + lineAt(nodeAt(source, field, (tree ??= treeOf(source)))?.offset ?? 0);
}

type Source = Required<Pick<Place, 'line' | 'source'>>;

/** `find` is called only on demand, since most records never need their text or their line. */
function recordOf(value: Json, array: number | undefined, find: () => Source): JsonRecord {
  const place = (): Place => {
    const { line, source } = find();
    return /[\r\n]/.test(source) ? { line, source } : { line };
  };
  let lineOf: JsonRecord['lineOf'] | undefined;
  return {
    value,
    array,
    place,
    lineOf: (field) => (lineOf ??= linesIn(place()))(field),
    repeatedKey: () => repeatedKey(treeOf(find().source)),
  };
}

/** The offsets of the brackets and commas round each element of a valid JSON array. */
function elementBounds(text: string): number[] {
  const bounds: number[] = [];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') while (text[++at] !== '"') at += Number(text[at] === '\\');
    if (sign === '[' || sign === '{') depth += 1;
    if (depth === 1 && (sign === '[' || sign === ',' || sign === ']')) bounds.push(at);
    if (sign === ']' || sign === '}') depth -= 1;
  }
  return bounds;
}

/** The elements of a text that is one plain JSON array, read by the built-in parser. */
function elementsOf(text: string, array: number, lineAt: (offset: number) => number): JsonRecord[] | undefined {
  const whole = /^\s*\[/.test(text) && !/^[\s[]{100}/.test(text) ? tryParseJson(text) : undefined;
  if (!Array.isArray(whole) || nestsDeeperThan(whole, LIMITS.jsonDepth)) return undefined;
  let bounds: number[] | undefined;
  const find = (index: number): Source => {
    bounds ??= elementBounds(text);
    const end = bounds[index + 1]!;
    const source = text.slice(bounds[index]! + 1, end).trimStart();
    return { line: lineAt(end - source.length), source };
  };
  return whole.map((value, index) => recordOf(value, array, () => find(index)));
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
    // Python writes these bare. As text, they are refused wherever a number is needed.
    if (token === 'NaN' || token === 'Infinity') tokens.push(`"${tokens.at(-1) === '-' ? tokens.pop() : ''}${token}"`);
    else if (!isComment(token)) tokens.push(token);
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

/** Reads a text, or a piece of a file that starts at `firstLine`. */
export function scanRecords(text: string, firstLine = 1): Scanned {
  const lineAt = lineFinder(text, firstLine);
  const between = /(?:[\s,]+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/y;
  const restOfLine = /[^\r\n]*/y;
  const records: JsonRecord[] = [];
  const problems: Problem[] = [];
  const brokenArrays = new Set<number | undefined>();
  let array: number | undefined;
  let position = 0;
  const skip = (pattern: RegExp): number => {
    pattern.lastIndex = position;
    return pattern.test(text) ? pattern.lastIndex : position;
  };
  while ((position = skip(between)) < text.length) {
    const start = position;
    // Most files have one record a line, and the built-in parser reads those many times faster.
    let end = array === undefined && /[\r\n]|^$/.test(text[start - 1] ?? '') ? skip(restOfLine) : start;
    const elements = text[start] === '[' && elementsOf(text.slice(start, end), start, () => lineAt(start));
    if (elements) {
      for (const element of elements) records.push(element);
      position = end;
      continue;
    }
    if (text[start] === (array === undefined ? '[' : ']')) {
      array = array === undefined ? start : undefined;
      position += 1;
      continue;
    }
    let value = text[end - 1] === '}' ? tryParseJson(text.slice(start, end)) : undefined;
    // So does a file that is one object on many lines.
    if (value === undefined && array === undefined && records.length + problems.length === 0)
      [end, value] = [text.trimEnd().length, tryParseJson(text.slice(start))];
    if (value === undefined) {
      const scanned = scanValue(text, start);
      [end, value] = [scanned.end, tryParseJson(scanned.json)];
    }
    const source = text.slice(start, Math.max(start, end));
    if (value !== undefined && !nestsDeeperThan(value, LIMITS.jsonDepth - Number(array !== undefined))) {
      records.push(recordOf(value, array, () => ({ line: lineAt(start), source })));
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
    brokenArrays.add(array).add(undefined);
    if (position === text.length) array = undefined;
  }
  if (array !== undefined) {
    problems.push({ code: 'bad_json', line: lineAt(text.length), detail: 'CloseBracketExpected' });
    brokenArrays.add(array);
  }
  for (const record of records) if (brokenArrays.has(record.array)) record.amidFaults = true;
  return { records, problems };
}

/** What stands in Markdown fences, as a chat model gives JSON. The rest is blanked, so that lines keep their numbers. */
function unfenced(text: string): string {
  if (/^\s*[[{]/.test(text) || !/^\s*```/m.test(text.slice(0, 10_000))) return text;
  const pieces = text.split(/^[ \t]*```.*$/m);
  return pieces.map((piece, index) => (index % 2 === 1 ? piece : piece.replace(/[^\r\n]/g, ''))).join('');
}

/** JSONL, an array, or objects one after another, with comments and trailing commas. A broken record spoils no other. */
export function readRecords(given: string): Scanned {
  const text = unfenced(given);
  const records = elementsOf(text, 0, lineFinder(text));
  return records ? { records, problems: [] } : scanRecords(text);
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
