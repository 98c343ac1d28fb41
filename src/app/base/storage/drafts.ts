import { createStore } from 'zustand/vanilla';
import { tryParseJson } from '../../../core/json.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import type { DomainFiles } from '../../../formats/domain-files.ts';

export interface ScenarioDraft {
  text: string;
  /** The stored revision that it began from. */
  revision?: number;
  /** For a scenario that has never been saved: what it began as, and the name of the set that it is meant for. */
  base?: Scenario;
  set?: string;
}

export interface DomainDraft {
  /** Only the texts that were edited. */
  files: DomainFiles;
  revision: number;
}

/** What each kind of draft holds. A draft has the id of the thing that it is an edit of. */
export interface DraftKinds {
  scenario: ScenarioDraft;
  domain: DomainDraft;
  lesson: string;
  /** Of a built-in lesson. */
  adaptation: string;
  /** Where an editor was left, by its screen. */
  place: { key: string; run?: string };
}

type Kind = keyof DraftKinds;

/** A Web Storage. It is asked for at each use, since even that throws where it is blocked. */
export type Area = () => Storage;

export const draftKey = (kind: Kind, id: string): string => `rehearsal.drafts.${kind}.${id}`;

export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const keysIn = (area: Storage, prefix: string): string[] =>
  Array.from({ length: area.length }, (_, index) => area.key(index)!).filter((key) => key.startsWith(prefix));

/** Edits that are not saved yet, valid or not. Web Storage writes at once, so a reload loses no keystroke. */
export class Drafts {
  /** Counts this tab's writes. */
  readonly changes = createStore(() => 0);
  private readonly areas: Area[];
  private readonly onUnsaved: () => void;
  /** What some area refused. It is read first, so that editing goes on. */
  private readonly refused = new Map<string, string>();

  /** The tab's own area comes first, so that two tabs on one text do not take each other's. */
  constructor(areas: Area[], onUnsaved: () => void) {
    this.areas = areas;
    this.onUnsaved = onUnsaved;
  }

  read<Name extends Kind>(kind: Name, id: string): DraftKinds[Name] | undefined {
    const key = draftKey(kind, id);
    const text = this.areas.reduce(
      (found, area) => found ?? attempt(() => area().getItem(key)) ?? undefined,
      this.refused.get(key),
    );
    return (tryParseJson(text ?? '') ?? undefined) as DraftKinds[Name] | undefined;
  }

  /** By id, in the order of the ids. */
  list<Name extends Kind>(kind: Name): Map<string, DraftKinds[Name]> {
    const prefix = draftKey(kind, '');
    const stored = this.areas.flatMap((area) => attempt(() => keysIn(area(), prefix)) ?? []);
    const keys = new Set([...stored, ...this.refused.keys()].filter((key) => key.startsWith(prefix)));
    return new Map(
      [...keys].sort().flatMap((key) => {
        const id = key.slice(prefix.length);
        const draft = this.read(kind, id);
        return draft === undefined ? [] : [[id, draft]];
      }),
    );
  }

  write<Name extends Kind>(kind: Name, id: string, draft: DraftKinds[Name]): void {
    const [key, text] = [draftKey(kind, id), JSON.stringify(draft)];
    const refusing = this.areas.filter((area) => !attempt(() => (area().setItem(key, text), true)));
    // An older text there would hide this one after a reload.
    if (refusing.length < this.areas.length) for (const area of refusing) attempt(() => area().removeItem(key));
    else this.onUnsaved();
    if (refusing.length > 0) this.refused.set(key, text);
    else this.refused.delete(key);
    this.changes.setState((count) => count + 1);
  }

  /** Drops a draft, and gives a function that puts it back. */
  drop(kind: Kind, id: string): () => void {
    const [key, old] = [draftKey(kind, id), this.read(kind, id)];
    if (old === undefined) return () => {};
    for (const area of this.areas) attempt(() => area().removeItem(key));
    this.refused.delete(key);
    this.changes.setState((count) => count + 1);
    return () => this.write(kind, id, old);
  }
}
