import { useMemo, useState, type ReactNode } from 'react';
import { domainSchema } from '../../../core/domain/schema.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { DOMAIN_FILES, type DomainFile, type DomainFiles } from '../../../formats/domain-files.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { number } from '../../../messages/define.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { go } from '../../base/routes/route.ts';
import { saveDomain } from '../../base/storage/domains.ts';
import { readDraft, writeDraft } from '../../base/storage/drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { download } from '../../base/ui/download.ts';
import { useMessages } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { freeChat } from '../../session/free-chat.ts';
import { editScenario, looseEntry } from '../workbench/draft.ts';
import { newScenario } from '../workbench/new-scenario.ts';
import { shareScenarios } from '../workbench/set-actions.tsx';
import { TryTool } from './TryTool.tsx';
import { useCheckedDomain } from './use-checked-domain.ts';
import * as z from 'zod/mini';

const manifestSchema = z.toJSONSchema(domainSchema, { unrepresentable: 'any', target: 'draft-7' });
const languageOf = (file: DomainFile): 'json' | 'sql' | 'markdown' =>
  file.endsWith('.json') ? 'json' : file.endsWith('.sql') ? 'sql' : 'markdown';

/** Only the texts that differ, and the revision that they began from. */
interface Edits {
  files: DomainFiles;
  revision: number;
}

export function DomainEditor({ stored }: { stored: StoredDomain }): ReactNode {
  const m = useMessages(domainsMessages);
  const shell = useMessages(shellMessages);
  const bench = useMessages(workbenchMessages);
  const draftKey = `domain.${stored.source.id}`;
  const [edits, setEdits] = useState(() => readDraft<Edits>(draftKey));
  const [file, setFile] = useState<DomainFile>('domain.json');
  const files = useMemo(
    () => ({ ...stored.files, ...edits?.files, database: stored.source.database }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each reading of the store gives new objects for the same revision
    [stored.revision, edits],
  );
  const { engine, loaded, problems, files: checkedFiles } = useCheckedDomain(files);
  const source = checkedFiles === files && !problems ? loaded?.source : undefined;
  const errors = useMemo(() => problems?.filter((problem) => problem.file === file), [problems, file]);
  const elsewhere = problems?.find((problem) => problem.file !== file);

  const edit = (next: Edits | undefined): void => {
    setEdits(next);
    writeDraft(draftKey, next);
  };
  /** Under a new id it is a new domain, and the old one stays for the scenarios that name it. */
  const save = async (): Promise<DomainSource> => {
    if (!edits) return source!;
    const sameId = source!.id === stored.source.id;
    if (!(await saveDomain(source!, files, sameId ? edits.revision : 0))) {
      throw new RehearsalError({ code: sameId ? 'changed_elsewhere' : 'duplicate_id', name: source!.id });
    }
    edit(undefined);
    go(['domains', source!.id], { replace: true });
    return source!;
  };
  const remove = async (): Promise<void> => {
    const { id } = stored.source;
    const users = [...(await storage.list('scenarios')).values()].filter(
      ({ scenario }) => scenario.domain === id,
    ).length;
    await storage.write('domains', [[id, undefined]]);
    notify({
      text: shell.deleted(id) + (users > 0 ? m.stillNeeded(users) : ''),
      action: { label: shell.undo, run: () => saveDomain(stored.source, stored.files) },
    });
  };
  const actions: [label: string, run: (saved: DomainSource) => unknown][] = [
    [m.chat, (saved) => startScenario(freeChat(saved.id), saved)],
    [m.newScenario, (saved) => editScenario(looseEntry(newScenario(saved.id, bench)), true, saved)],
    [shell.share, (saved) => shareScenarios(saved.id, [freeChat(saved.id)], [saved])],
    [shell.export, (saved) => download(`${saved.id}.domain.json`, [prettyJson(saved)])],
  ];
  return (
    <>
      <section className="card stack" aria-label={bench.editor}>
        <Choices
          label={m.files}
          options={DOMAIN_FILES.map((name) => [name, name])}
          isChosen={(name) => name === file}
          onChoose={setFile}
        />
        <CheckedEditor
          key={file}
          label={file}
          language={languageOf(file)}
          schema={file === 'domain.json' ? manifestSchema : undefined}
          value={files[file] ?? ''}
          onChange={(text) =>
            edit({ revision: edits?.revision ?? stored.revision, files: { ...edits?.files, [file]: text } })
          }
          errors={errors}
        />
        <ProblemNote problem={elsewhere}>
          <button onClick={() => setFile(elsewhere!.file as DomainFile)}>{bench.showRun}</button>
        </ProblemNote>
        <div className="row links">
          {actions.map(([label, run]) => (
            <button
              key={label}
              className="link"
              disabled={!source}
              onClick={() => reporting(async () => run(await save()))}
            >
              {label}
            </button>
          ))}
          <button className="link" onClick={() => reporting(remove)}>
            {shell.delete}
          </button>
          <span className="grow" />
          {edits && (
            <button className="link" onClick={() => edit(undefined)}>
              {bench.discard}
            </button>
          )}
          <button
            className="primary"
            disabled={!edits || !source}
            onClick={() => reporting(() => save().then(() => notify({ text: m.saved })))}
          >
            {shell.save}
          </button>
        </div>
      </section>
      <div className="panels">
        <Panel title={m.tables} aside={checkedFiles !== files && m.seeding} className="domain-tables">
          <table>
            <Headings names={[m.table, m.rows, m.role]} />
            <tbody>
              {loaded?.info.tables.map(({ name, rowCount, state, columns }) => (
                <tr key={name}>
                  <th scope="row">
                    <code>{name}</code> <small>{columns.join(', ')}</small>
                  </th>
                  <td>{number(rowCount)}</td>
                  <td className="mark">{state ? m.state : m.readOnly}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
        {loaded && <TryTool engine={engine} {...loaded} />}
      </div>
    </>
  );
}
