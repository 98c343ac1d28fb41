import { tryParseJson } from '../../../core/json.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { domainFromVersion1, scenarioFromVersion1 } from '../../../formats/version-1.ts';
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

/** A string or a comment, whose content is no part of the structure, or else one bracket. */
const TOKENS = /"((?:[^"\\\n]|\\.)*)"(?:\s*:\s*"(\w+)")?|\/\/.*|\/\*[^]*?\*\/|[[\]{}]/g;

/** A scenario's text, on the version of its domain that it was typed for. It need not be valid, and keeps its comments. */
function textFromVersion1(text: string): string {
  let [depth, body] = [0, 0];
  for (const { 0: token, 1: key, 2: name, index } of text.matchAll(TOKENS)) {
    if (token === '{' || token === '[') [depth, body] = [depth + 1, body || index + 1];
    if (token === '}' || token === ']') depth -= 1;
    if (depth !== 1 || key !== 'domain' || !/^\s*:/.test(text.slice(index + '"domain"'.length))) continue;
    if (name === undefined) return text;
    return `${text.slice(0, index)}"domain": "${domainFromVersion1(name)}"${text.slice(index + token.length)}`;
  }
  return body ? `${text.slice(0, body)}\n  "domain": "${domainFromVersion1()}",${text.slice(body)}` : text;
}

function fromOpen({ entry: { key, scenario, stored }, loose, text, run }: OpenInVersion1): Entry[] {
  const place: Entry = ['place', 'scenarios', { key, run: run?.id }];
  if (!loose && text === prettyJson(scenario)) return [place];
  const base = stored ? undefined : scenarioFromVersion1(scenario);
  return [place, ['scenario', key, { text: textFromVersion1(text), revision: stored?.revision, base }]];
}

function fromVersion1(name: string, value: unknown): Entry[] {
  if (name === 'open') return fromOpen(value as OpenInVersion1);
  const [, kind, id = ''] = /^(domain|lesson)\.(.*)/s.exec(name) ?? [];
  if (kind === 'domain') return [['domain', id, value as DraftKinds['domain']]];
  if (kind !== 'lesson') return [['scenario', name, { text: textFromVersion1(value as string) }]];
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
