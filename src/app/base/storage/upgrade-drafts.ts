import { tryParseJson } from '../../../core/json.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { attempt, draftKey, keysIn, type Area, type DraftKinds } from './drafts.ts';

const PREFIX = 'rehearsal.draft.';

/** Version 1's `draft.open`: the scenario that was in the editor. */
interface OpenInVersion1 {
  entry: { key: string; scenario: Scenario; stored?: { revision: number } };
  /** It was in no set. */
  loose: boolean;
  text: string;
  run?: { id: string };
}

type Entry = [kind: keyof DraftKinds, id: string, draft: DraftKinds[keyof DraftKinds]];

function fromOpen({ entry: { key, scenario, stored }, loose, text, run }: OpenInVersion1): Entry[] {
  const place: Entry = ['place', 'scenarios', { key, run: run?.id }];
  if (!loose && text === prettyJson(scenario)) return [place];
  return [place, ['scenario', key, { text, revision: stored?.revision, base: stored ? undefined : scenario }]];
}

function fromVersion1(name: string, value: unknown): Entry[] {
  if (name === 'open') return fromOpen(value as OpenInVersion1);
  const [, kind, id = ''] = /^(domain|lesson)\.(.*)/s.exec(name) ?? [];
  if (kind === 'domain') return [['domain', id, value as DraftKinds['domain']]];
  if (kind !== 'lesson') return [['scenario', name, { text: value as string }]];
  // An adaptation of `x` and an edit of the own lesson `my-x` had one key, so the text may be either.
  const edit: Entry = ['lesson', id, value as string];
  return id.startsWith('my-') ? [edit, ['adaptation', id.slice('my-'.length), value as string]] : [edit];
}

/** Moves version 1's drafts to today's keys. One that cannot be moved stays, for the next visit. */
export function upgradeDrafts(area: Area): void {
  const keys = attempt(() => keysIn(area(), PREFIX)) ?? [];
  // The open draft says more than the bare text of the same scenario, and so comes last.
  for (const key of keys.sort((a, b) => Number(a === `${PREFIX}open`) - Number(b === `${PREFIX}open`))) {
    attempt(() => {
      const value = tryParseJson(area().getItem(key)!);
      if (value == null) return;
      for (const [kind, id, draft] of fromVersion1(key.slice(PREFIX.length), value))
        area().setItem(draftKey(kind, id), JSON.stringify(draft));
      area().removeItem(key);
    });
  }
}
