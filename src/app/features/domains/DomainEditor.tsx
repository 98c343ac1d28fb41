import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Problem } from '../../../core/problem.ts';
import { DOMAIN_FILES, type DomainFile } from '../../../formats/domain-files.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { DraftNote } from '../../base/editor/DraftNote.tsx';
import { go, useQuery, replaceIfAt } from '../../base/routes/route.ts';
import { deleteDomain, duplicateDomain, saveDomain } from '../../base/storage/domain-edits.ts';
import { drafts, useDraft } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { download } from '../../base/ui/download.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { freeChat } from '../../session/free-chat.ts';
import { fileSchemas } from './file-schemas.ts';
import { LeftoverPolicy } from './LeftoverPolicy.tsx';
import type { LoadedDomain } from './loaded-domain.ts';
import { renameInDrafts } from './rename-in-drafts.ts';
import { ToolEditor } from './ToolEditor.tsx';
import { useCheckedDomain } from './use-checked-domain.ts';

const languageOf = (file: DomainFile): 'json' | 'sql' | 'markdown' =>
  file.endsWith('.json') ? 'json' : file.endsWith('.sql') ? 'sql' : 'markdown';

/** Chosen like a file, it shows the tools of `domain.json` one at a time. */
const TOOLS = 'tools';
const isInTool = ({ file, field = [] }: Problem): boolean =>
  file === 'domain.json' && field[0] === 'tools' && field.length > 1;

interface DomainEditorProps {
  stored: StoredDomain;
  onMore(saved: StoredDomain): unknown;
  onChat(saved: StoredDomain): unknown;
  onNewScenario(saved: StoredDomain): unknown;
  /** What stands beside the files: the last version of them that loaded. */
  children(domain: LoadedDomain): ReactNode;
}

export function DomainEditor({ stored: given, onMore, onChat, onNewScenario, children }: DomainEditorProps): ReactNode {
  const m = useMessages(domainsMessages);
  const shell = useMessages(shellMessages);
  const bench = useMessages(workbenchMessages);
  const lang = useLang();
  const schemas = useMemo(() => fileSchemas(lang), [lang]);
  // Storage is read back a moment after a save, and the old texts must not show meanwhile.
  const [lastSaved, setLastSaved] = useState(given);
  const stored = lastSaved.revision >= given.revision ? lastSaved : given;
  const { id } = stored;
  const draft = useDraft('domain', id);
  const [chosen, setFile] = useQuery('file');
  const file = DOMAIN_FILES.find((name) => name === chosen) ?? 'domain.json';
  const showsTools = chosen === TOOLS;
  const [isUnreadable, setUnreadable] = useState(false);
  const texts = { ...stored.files, ...draft?.files };
  const files = useMemo(
    () => ({ ...texts, database: stored.source.database }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only another text is worth seeding again for
    DOMAIN_FILES.map((name) => texts[name]),
  );
  const { engine, loaded, problems, unlocated, files: checkedFiles } = useCheckedDomain(files);
  const source = checkedFiles === files && !problems && !isUnreadable ? loaded?.source : undefined;
  const errors = useMemo(() => problems?.filter((problem) => problem.file === file), [problems, file]);
  const elsewhere = problems?.find((problem) => (showsTools ? !isInTool(problem) : problem.file !== file));
  const inTools = (problems ?? []).filter(isInTool).map((problem) => unlocated ?? { ...problem, line: undefined });

  const edit = (text: string, edited = file): void =>
    drafts.write('domain', id, {
      revision: draft?.revision ?? stored.revision,
      files: { ...draft?.files, [edited]: text },
    });
  const newest = useRef({ files, edit });
  useEffect(() => void (newest.current = { files, edit }));
  const updateManifest = (update: (text: string) => string): void =>
    newest.current.edit(update(newest.current.files['domain.json'] ?? ''), 'domain.json');
  const save = async (): Promise<StoredDomain> => {
    if (!draft) return stored;
    const saved = await saveDomain(storage, { id, source: source!, files, revision: draft.revision });
    const latest = drafts.read('domain', id)?.files ?? {};
    drafts.drop('domain', id);
    // What was typed during the save is a draft of the saved domain.
    if (DOMAIN_FILES.some((name) => latest[name] !== draft.files[name]))
      drafts.write('domain', saved.id, { files: latest, revision: saved.revision });
    if (saved.id !== id) {
      replaceIfAt(['domains', id], ['domains', saved.id]);
      notify({ text: m.savedBeside(saved.source.id) });
      return saved;
    }
    setLastSaved(saved);
    const isRenamed = saved.source.id !== stored.source.id;
    if (isRenamed) renameInDrafts(drafts, stored.source.id, saved.source.id);
    notify({ text: isRenamed ? m.renamed(saved.source.id) : m.saved });
    return saved;
  };
  const remove = async (): Promise<void> => {
    const { orphans, undo } = await deleteDomain(storage, id);
    const restoreDraft = drafts.drop('domain', id);
    replaceIfAt(['domains', id], ['domains']);
    const restore = async (): Promise<void> => {
      await undo();
      restoreDraft();
      go(['domains', id]);
    };
    notify({
      text: shell.deleted(stored.source.id) + (orphans > 0 ? m.stillNeeded(orphans) : ''),
      action: { label: shell.undo, run: restore },
    });
  };
  const share = ({ source: domain }: StoredDomain): void =>
    openDialog({
      kind: 'shareScenarios',
      props: { name: domain.id, scenarios: [freeChat(domain.id)], domains: [domain] },
    });
  const duplicate = async (): Promise<void> =>
    go(['domains', (await duplicateDomain(storage, { ...stored, source: source!, files })).id]);
  const afterSaving = (run: (saved: StoredDomain) => unknown) => async () => run(await save());
  const actions: [label: string, action: () => unknown][] = [
    [shell.share, afterSaving(share)],
    [shell.export, afterSaving((saved) => download(`${saved.source.id}.domain.json`, [prettyJson(saved.source)]))],
    [bench.duplicate, duplicate],
  ];
  return (
    <div className="stack own-domain">
      <ScreenHead title={localize(stored.source.title, lang) || stored.source.id} lead={m.ownLead}>
        <ActionButton disabled={!source} action={afterSaving(onMore)}>
          {draftingMessages[lang].askForMore}
        </ActionButton>
        <ActionButton disabled={!source} action={afterSaving(onNewScenario)}>
          <Icon name="plus" />
          {m.newScenario}
        </ActionButton>
        <ActionButton disabled={!source} action={afterSaving(onChat)}>
          <Icon name="play" />
          {m.chat}
        </ActionButton>
      </ScreenHead>
      <div className="beside">
        <section className="card stack" aria-label={bench.editor}>
          <Choices
            label={m.files}
            options={[[TOOLS, m.editTools], ...DOMAIN_FILES.map((name): [string, string] => [name, name])]}
            isChosen={(name) => name === (showsTools ? TOOLS : file)}
            onChoose={setFile}
          />
          {showsTools ? (
            <ToolEditor
              text={files[file] ?? ''}
              onChange={edit}
              onUpdate={updateManifest}
              problems={inTools}
              onUnreadable={setUnreadable}
            />
          ) : (
            <CheckedEditor
              key={file}
              label={file}
              language={languageOf(file)}
              schema={schemas[file]}
              value={files[file] ?? ''}
              onChange={edit}
              errors={errors}
            />
          )}
          <LeftoverPolicy files={files} onEmpty={(leftover) => edit('', leftover)} />
          <ProblemNote problem={elsewhere}>
            <button onClick={() => setFile(elsewhere!.file)}>{bench.showRun}</button>
          </ProblemNote>
          <div className="row links">
            {actions.map(([label, action]) => (
              <ActionButton key={label} className="link" disabled={!source} action={action}>
                {label}
              </ActionButton>
            ))}
            <ActionButton className="link" action={remove}>
              {shell.delete}
            </ActionButton>
            <span className="grow" />
            {draft && <DraftNote discard={() => drafts.drop('domain', id)} />}
            <ActionButton className="primary" disabled={!draft || !source} action={save}>
              {shell.save}
            </ActionButton>
          </div>
        </section>
        {loaded ? children({ engine, ...loaded }) : <p className="card empty">{problems ? m.needsValid : m.seeding}</p>}
      </div>
    </div>
  );
}
