import { create } from 'zustand';
import type { DomainRef } from '../../core/domain/domain.ts';
import { newId } from '../../core/run/events.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../core/scenario/scenario.ts';
import { prettyJson } from '../../formats/pretty-json.ts';
import { FREE_CHAT, freshRun, load } from '../play/open.ts';
import { usePlay } from '../play/store.ts';
import type { SetEntry } from '../play/use-sets.ts';
import { go } from '../shell/route.ts';
import { readDraft, writeDraft } from '../storage/drafts.ts';
import { resolveDomain } from '../storage/library.ts';

/** The scenario in the editor. */
export interface Draft {
  /** As it was when it was opened or last saved. */
  entry: SetEntry;
  /** It is in no set yet. */
  loose: boolean;
  text: string;
  /** The run that it scores. When another is opened, the editor turns to that one's scenario. */
  runId?: string;
}

export const useDraft = create<{ draft?: Draft }>(() => ({ draft: readDraft('open') }));
useDraft.subscribe(({ draft }) => writeDraft('open', draft));

export function changeDraft(change: Partial<Draft>): void {
  const draft = { ...useDraft.getState().draft!, ...change };
  useDraft.setState({ draft });
  writeDraft(draft.entry.key, isEdited(draft) ? draft.text : undefined);
}

export const isEdited = ({ text, entry }: Draft): boolean => text !== prettyJson(entry.scenario);

export function openDraft(
  entry: SetEntry,
  loose = false,
  text = readDraft<string>(entry.key) ?? prettyJson(entry.scenario),
): void {
  changeDraft({ entry, loose, text, runId: usePlay.getState().run?.id });
}

export const looseEntry = (scenario: Scenario): SetEntry => ({ key: `new.${scenario.id}`, scenario });

/** Opens a scenario in the editor. The open run stays if it is of that scenario. */
export async function editScenario(entry: SetEntry, loose = false, domain?: DomainRef): Promise<void> {
  const { scenario } = entry;
  const open = usePlay.getState().run?.scenario;
  if (loose || open?.id !== scenario.id || open.lang !== scenario.lang || open.domain !== scenario.domain) {
    void load(freshRun(scenario, domain ?? (await resolveDomain(scenario.domain ?? DEFAULT_DOMAIN))));
  }
  openDraft(entry, loose);
  go(['scenarios']);
}

/** Changes some keys of the open run's scenario, and shows the result in the editor. */
export function amendOpenScenario(amend: (scenario: Scenario) => Partial<Scenario>): void {
  const { scenario, id: runId } = usePlay.getState().run!;
  const { draft } = useDraft.getState();
  const named = scenario.id === FREE_CHAT ? { ...scenario, id: `chat-${newId().slice(0, 4)}` } : scenario;
  const text = prettyJson({ ...named, ...amend(scenario) });
  if (draft?.runId === runId) changeDraft({ text });
  else openDraft(looseEntry(named), true, text);
  go(['scenarios']);
}
