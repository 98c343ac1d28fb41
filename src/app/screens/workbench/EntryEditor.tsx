import { useState, type ReactNode } from 'react';
import { domainNameOf } from '../../../core/scenario/scenario.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { DraftNote } from '../../base/editor/DraftNote.tsx';
import { addressOf, go } from '../../base/routes/route.ts';
import { drafts, useDraft } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredScenario } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { ChecksForm } from '../../features/workbench/checks-form/ChecksForm.tsx';
import { CustomerForm } from '../../features/workbench/CustomerForm.tsx';
import { beginDraft, duplicateEntry, writeText } from '../../features/workbench/editing.ts';
import { baseText, entryOf, type Entry } from '../../features/workbench/entries.ts';
import { newScenario } from '../../features/workbench/new-scenario.ts';
import { patched } from '../../features/workbench/patch.ts';
import { ScenarioEditor } from '../../features/workbench/ScenarioEditor.tsx';
import { shelves } from '../../features/workbench/shelves.ts';
import { StrengthPanel } from '../../features/workbench/StrengthPanel.tsx';
import { useCheckedScenario } from '../../features/workbench/use-checked-scenario.ts';
import { useSession } from '../../session/context.ts';
import { OpenRun } from './OpenRun.tsx';
import { save } from './save.ts';

export type EditorView = 'json' | 'customer' | 'checks';

export interface EntryEditorProps {
  entry: Entry;
  /** The user's saved edit of it, if it is built in. */
  savedEdit?: StoredScenario;
  view: EditorView;
  onView(view: EditorView): void;
  onDelete(name: string, entries: Entry[]): Promise<void>;
}

/** A scenario's text, beside its run and its strength. */
export function EntryEditor({ entry: given, savedEdit, view, onView, onDelete }: EntryEditorProps): ReactNode {
  const lang = useLang();
  const [m, shell] = [workbenchMessages[lang], shellMessages[lang]];
  const session = useSession();
  // Storage is read back a moment after a save, and the old text must not show meanwhile.
  const [saved, setSaved] = useState<StoredScenario>();
  const entry = saved && saved.revision > (given.stored?.revision ?? 0) ? entryOf(saved) : given;
  const draft = useDraft('scenario', entry.key);
  const text = draft?.text ?? baseText(entry);
  const sources = draft ? { draft: entry.key } : { scenario: entry.stored?.key };
  const checked = useCheckedScenario(text, 'trial', sources);
  const valid = checked.text === text ? checked.valid : undefined;
  const stage = valid && { ...valid, sources: { ...valid.sources, ...sources } };

  const setText = (edited: string): void => writeText(drafts, entry, edited);
  const discard = (): (() => void) => {
    setText(baseText(entry));
    return () => drafts.write('scenario', entry.key, draft!);
  };
  const begin = async (): Promise<void> => {
    const domain = domainNameOf(checked.valid?.scenario ?? entry.scenario ?? {});
    go(['scenarios', await beginDraft(shelves, newScenario(domain, lang), entry.set)]);
  };
  const saveText = (): Promise<void> =>
    save(entry, { text, scenario: stage!.scenario }, (stored) => stored.key === entry.key && setSaved(stored));
  const duplicate = async (): Promise<void> => {
    const copy = await duplicateEntry(storage, entry, { text, scenario: stage!.scenario }, m.mySet);
    go(['scenarios', copy.key]);
    notify({ text: m.saved(copy.scenario.id, copy.set) });
  };
  const share = (): void => {
    const { scenario, domain } = stage!;
    openDialog({ kind: 'shareScenarios', props: { name: scenario.id, scenarios: [scenario], domains: [domain] } });
  };
  return (
    <>
      <section className="card stack" aria-label={m.editor}>
        <div className="row">
          <Choices
            label={m.editor}
            options={[
              ['json', 'JSON'],
              ['customer', m.customerForm],
              ['checks', m.checksForm],
            ]}
            isChosen={(name) => name === view}
            onChoose={onView}
          />
          <span className="grow">
            {draft && <DraftNote discard={text === baseText(entry) ? undefined : discard} />}
          </span>
          <ActionButton action={begin}>
            <Icon name="plus" />
            {m.new}
          </ActionButton>
          <ActionButton className="primary" disabled={!stage || !draft} action={saveText}>
            {shell.save}
          </ActionButton>
        </div>
        {savedEdit && (
          <p className="note pending">
            <span>{m.hasSavedEdit}</span>
            <a href={addressOf('scenarios', savedEdit.key)}>{m.openSavedEdit}</a>
          </p>
        )}
        {view === 'json' && <ScenarioEditor text={text} checked={checked} onChange={setText} />}
        {view === 'customer' && <CustomerForm text={text} domain={checked.info} onChange={setText} />}
        {view === 'checks' && <ChecksForm text={text} checked={checked} onChange={setText} />}
        <div className="row links">
          <ActionButton className="link" disabled={!stage} action={duplicate}>
            {m.duplicate}
          </ActionButton>
          <button className="link" disabled={!stage} onClick={share}>
            {m.shareOrExport}
          </button>
          {!entry.builtIn && (
            <ActionButton
              className="link"
              action={() => onDelete((entry.stored ?? stage ?? entry).scenario?.id ?? m.unsaved, [entry])}
            >
              {shell.delete}
            </ActionButton>
          )}
        </div>
      </section>
      <div className="panels">
        <OpenRun stage={stage} />
        <StrengthPanel
          checked={checked}
          onFix={(patch) => setText(patched(text, patch))}
          onOpen={(run) => session.open({ run, origin: 'trial', sources: { ...checked.valid!.sources, ...sources } })}
        />
      </div>
    </>
  );
}
