import { parse } from 'jsonc-parser';
import { isObject } from '../../../core/json.ts';
import { titleOf } from '../../../core/scenario/scenario.ts';
import { attempt, type ScenarioDraft } from '../../base/storage/drafts.ts';
import { ownSetKey } from '../../base/storage/sets.ts';
import type { ScenarioSet } from '../../base/ui/use-sets.ts';
import { baseText, partsOfBuiltIn, type Entry } from './entries.ts';

/** A row of the list. */
export interface Listed extends Entry {
  id: string;
  title?: string;
}

export interface ListedSet extends ScenarioSet {
  /** The saved scenarios, then those that are only drafts. */
  rows: Listed[];
}

/** A draft's row, from whatever can be read of its text. */
function rowOfDraft(key: string, { text, base, set }: ScenarioDraft): Listed {
  const typed: unknown = attempt(() => parse(text));
  const read = (name: string): string | undefined =>
    isObject(typed) && typeof typed[name] === 'string' ? typed[name] : undefined;
  return { key, scenario: base, set, id: read('id') ?? base?.id ?? '…', title: read('title') };
}

export const withRows = (sets: readonly ScenarioSet[]): ListedSet[] =>
  sets.map((set) => ({
    ...set,
    rows: set.entries.map((entry) => ({ ...entry, id: entry.scenario.id, title: titleOf(entry.scenario) })),
  }));

/** The sets with the scenarios that were never saved. One that nobody has typed in is listed only while it is open. */
export function withNewDrafts(
  sets: readonly ListedSet[],
  drafts: ReadonlyMap<string, ScenarioDraft>,
  openKey: string | undefined,
  defaultSet: string,
): ListedSet[] {
  const listed = [...sets];
  for (const [key, draft] of drafts) {
    if (partsOfBuiltIn(key) || sets.some(({ rows }) => rows.some((row) => row.key === key))) continue;
    const row = rowOfDraft(key, draft);
    if (key !== openKey && draft.text === baseText(row)) continue;
    const name = draft.set ?? defaultSet;
    const at = listed.findIndex((set) => set.key === ownSetKey(name));
    if (at < 0) listed.push({ key: ownSetKey(name), name, builtIn: false, entries: [], rows: [row] });
    else listed[at] = { ...listed[at]!, rows: [...listed[at]!.rows, row] };
  }
  return listed;
}
