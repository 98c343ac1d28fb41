import { create } from 'zustand';
import type { DomainRef } from '../../../core/domain/domain.ts';
import { newId } from '../../../core/run/events.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../../core/scenario/scenario.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { go } from '../../base/routes/route.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { readDraft, writeDraft } from '../../base/storage/drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { newScenarioKey } from '../../base/storage/scenarios.ts';
import type { SetEntry } from '../../base/ui/use-sets.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import { freshRun } from '../../session/fresh-run.ts';

/** The scenario in the editor. */
export interface Draft {
  /** As it was when it was opened or last saved. */
  entry: SetEntry;
  /** It is in no set yet. Its first edit puts it in one, so that the edit cannot be lost. */
  loose: boolean;
  text: string;
  /** The open run as the editor last saw it. A run of any other scenario turns the editor to that one. */
  run?: { id: string; scenario: string };
}

export const useDraft = create<{ draft?: Draft }>(() => ({ draft: readDraft('open') }));
useDraft.subscribe(({ draft }) => writeDraft('open', draft));

export const isEdited = ({ text, entry }: Draft): boolean => text !== prettyJson(entry.scenario);

export function changeDraft(change: Partial<Draft>): void {
  const draft = { ...useDraft.getState().draft!, ...change };
  useDraft.setState({ draft });
  writeDraft(draft.entry.key, isEdited(draft) ? draft.text : undefined);
}

export function followOpenRun(): void {
  const { run } = usePlay.getState();
  changeDraft({ run: run && { id: run.id, scenario: JSON.stringify(run.scenario) } });
}

export function draftScoresOpenRun(): boolean {
  return useDraft.getState().draft?.run?.scenario === JSON.stringify(usePlay.getState().run!.scenario);
}

export function openDraft(entry: SetEntry, loose = false): void {
  changeDraft({ entry, loose, text: readDraft<string>(entry.key) ?? prettyJson(entry.scenario) });
  followOpenRun();
}

export function looseEntry(scenario: Scenario): SetEntry {
  const named = scenario.id === FREE_CHAT ? { ...scenario, id: `chat-${newId().slice(0, 4)}` } : scenario;
  return { key: newScenarioKey(), scenario: named };
}

/** Opens a scenario in the editor. The open run stays if it is of that scenario. */
export async function editScenario(entry: SetEntry, loose = false, domain?: DomainRef): Promise<void> {
  const { scenario } = entry;
  const open = usePlay.getState().run?.scenario;
  if (loose || open?.id !== scenario.id || open.lang !== scenario.lang || open.domain !== scenario.domain) {
    // With its domain gone it has no run, and the editor says why.
    const found = domain ?? (await resolveDomain(storage, scenario.domain ?? DEFAULT_DOMAIN).catch(() => undefined));
    if (found) void load(freshRun(scenario, found));
  }
  openDraft(entry, loose);
  go(['scenarios']);
}

/** Changes some keys of the open run's scenario, and shows the result in the editor. */
export function amendOpenScenario(amend: (scenario: Scenario) => Partial<Scenario>): void {
  const { scenario } = usePlay.getState().run!;
  if (!draftScoresOpenRun()) openDraft(looseEntry(scenario), true);
  const id = scenario.id === FREE_CHAT ? useDraft.getState().draft!.entry.scenario.id : scenario.id;
  changeDraft({ text: prettyJson({ ...scenario, id, ...amend(scenario) }) });
  go(['scenarios']);
}
