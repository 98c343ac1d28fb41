import { isObject, type Json } from '../../core/json.ts';
import type { ProblemCode } from '../../core/problem.ts';
import { scenarioFields } from '../../core/scenario/schema.ts';
import { readCall, readPairs, readTyped } from '../typed-values.ts';

/** What a column of a sheet of scenarios fills in. */
export interface SheetColumn {
  field: [key: string, inner?: string];
  /** Gives `undefined` for a cell that it cannot read, which is then the problem `fault`. */
  read(cell: string): Json | undefined;
  fault?: ProblemCode;
}

const linesOf = (cell: string, separator = /\n/): string[] =>
  cell.split(separator).flatMap((line) => line.trim() || []);

function jsonOr<Rest>(isWanted: (value: Json) => boolean, read: (text: string) => Rest): (text: string) => Json | Rest {
  return (text) => {
    const value = readTyped(text);
    return isWanted(value) ? value : read(text);
  };
}

/** One entry a line. The whole cell, or one line, may be JSON instead. */
function list(readLine: (line: string) => Json | undefined, separator?: RegExp): SheetColumn['read'] {
  return jsonOr(Array.isArray, (cell) => {
    const entries = linesOf(cell, separator).map(jsonOr(isObject, readLine));
    return entries.includes(undefined) ? undefined : (entries as Json[]);
  });
}

const text = (cell: string): string => cell;
const names = { read: list(text, /[\n,;，；、]/) };
const phrases = { read: list((line) => (line.includes(' | ') ? linesOf(line, / \| /) : line)) };
const byPath = { read: jsonOr(isObject, (cell) => readPairs(linesOf(cell))), fault: 'bad_change' } as const;
const calls = {
  read: (cell: string) => (/^(none|无)$/i.test(cell) ? [] : list(readCall)(cell)),
  fault: 'bad_call',
} as const;

function each(keys: string[], reader: Omit<SheetColumn, 'field'>, above?: string): Record<string, SheetColumn> {
  return Object.fromEntries(keys.map((key) => [key, { ...reader, field: above ? [above, key] : [key] }]));
}

/** By heading. Every key of a scenario is a column, whose cells are JSON unless a plainer form is given here. */
export const SHEET_COLUMNS: Record<string, SheetColumn> = {
  ...each(Object.keys(scenarioFields), { read: readTyped }),
  ...each(['id', 'title', 'domain', 'lang', 'signedIn', 'expectedEnd'], { read: text }),
  ...each(['instruction', 'knownInfo', 'unknownInfo', 'persona'], { read: text }, 'scenario'),
  ...each(['tags', 'waive', 'hashIgnore'], names),
  ...each(['script', 'criteria'], { read: list(text) }),
  ...each(['outputs', 'forbiddenOutputs'], phrases),
  actions: { ...calls, field: ['actions'] },
  reference: { ...calls, field: ['actions'] },
  setup: { ...byPath, field: ['setup'] },
  expectedChanges: { ...byPath, field: ['expectedDbDelta', 'changes'] },
  forbiddenChanges: { ...byPath, field: ['expectedDbDelta', 'forbidden'] },
  notes: { read: text, field: ['metadata', 'notes'] },
};

const plain = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[_\s-]/g, '');
const BY_PLAIN_HEADING = new Map(Object.entries(SHEET_COLUMNS).map(([heading, column]) => [plain(heading), column]));

/** The column under a heading in any letter case, with or without spaces. */
export const columnNamed = (heading: string): SheetColumn | undefined => BY_PLAIN_HEADING.get(plain(heading));
