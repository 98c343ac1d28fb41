import { useEffect, useState, type ReactNode } from 'react';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { writeDraft } from '../../base/storage/drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveScenario } from '../../base/storage/scenarios.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { Loading } from '../../base/ui/Loading.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { useSets, type ScenarioSet } from '../../base/ui/use-sets.ts';
import { CustomerForm } from '../../features/workbench/CustomerForm.tsx';
import { OpenRun } from '../../features/workbench/OpenRun.tsx';
import { ScenarioEditor } from '../../features/workbench/ScenarioEditor.tsx';
import { SetList } from '../../features/workbench/SetList.tsx';
import { StrengthPanel } from '../../features/workbench/StrengthPanel.tsx';
import {
  changeDraft,
  draftScoresOpenRun,
  editScenario,
  followOpenRun,
  isEdited,
  looseEntry,
  openDraft,
  useDraft,
  type Draft,
} from '../../features/workbench/draft.ts';
import { newScenario } from '../../features/workbench/new-scenario.ts';
import { patched } from '../../features/workbench/patch.ts';
import { shareScenarios, deleteScenarios } from '../../features/workbench/set-actions.tsx';
import { useCheckedScenario } from '../../features/workbench/use-checked-scenario.ts';
import '../../features/workbench/workbench.css';

/** On arrival the editor turns to the open run's scenario. After a reload, the draft brings its run back instead. */
async function arrive(sets: ScenarioSet[]): Promise<void> {
  const { draft } = useDraft.getState();
  if (!usePlay.getState().run) {
    const { run, ...options } = (await findRun(draft?.run?.id)) ?? { run: await firstRun() };
    void load(run, options);
    if (draft) return followOpenRun();
  }
  if (draftScoresOpenRun()) return followOpenRun();
  const { scenario } = usePlay.getState().run!;
  const text = JSON.stringify(scenario);
  const entry = sets
    .toReversed()
    .flatMap(({ entries }) => entries)
    .find((each) => each.scenario.id === scenario.id && JSON.stringify(each.scenario) === text);
  openDraft(entry ?? looseEntry(scenario), !entry);
}

function Bench({ draft, sets }: { draft: Draft; sets: ScenarioSet[] }): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  const { entry, text, loose } = draft;
  const checked = useCheckedScenario(text, followOpenRun);
  const [tab, setTab] = useState<'json' | 'form'>('json');
  const home = sets.find(({ entries }) => entries.some(({ key }) => key === entry.key));
  const [chosenSet, setChosenSet] = useState<string>();
  const set = sets.find(({ key }) => key === chosenSet) ?? home ?? sets[0]!;
  const valid = checked.text === text ? checked.valid : undefined;
  const setText = (edited: string): void => changeDraft({ text: edited });
  const unsaved = loose || isEdited(draft);

  const setName = entry.stored?.set ?? (set.builtIn ? m.mySet : set.name);
  const mustBeKept = loose && !entry.stored && isEdited(draft);
  useEffect(() => {
    if (!mustBeKept) return;
    changeDraft({ loose: false });
    void reporting(async () => {
      const stored = await saveScenario(storage, setName, entry.scenario, usePlay.getState().run!.domain, entry);
      if (useDraft.getState().draft?.entry === entry) changeDraft({ entry: { ...entry, stored } });
    });
  }, [mustBeKept, setName, entry]);

  const save = async (scenario: Scenario, replacing: boolean): Promise<void> => {
    // A reload can come between the first edit's write and the draft's hearing of it.
    const kept = entry.stored ?? home?.entries.find(({ key }) => key === entry.key)?.stored;
    const place = replacing ? (kept ?? (loose ? entry : undefined)) : undefined;
    const stored = await saveScenario(storage, setName, scenario, valid!.domain, place);
    if (replacing) writeDraft(entry.key, undefined);
    openDraft({ key: stored.key, scenario: stored.scenario, stored });
    setChosenSet(undefined);
    notify({ text: m.saved(stored.scenario.id, setName) });
  };
  return (
    <div className="screen fitted">
      <div className="workbench">
        <SetList sets={sets} set={set} openKey={entry.key} onChoose={setChosenSet} />
        <section className="card stack" aria-label={m.editor}>
          <div className="row">
            <Choices
              label={m.editor}
              options={[
                ['json', 'JSON'],
                ['form', m.customerForm],
              ]}
              isChosen={(name) => name === tab}
              onChoose={setTab}
            />
            <small className="grow">
              {unsaved && m.unsaved}{' '}
              {isEdited(draft) && (
                <button className="link" onClick={() => setText(prettyJson(entry.scenario))}>
                  {m.discard}
                </button>
              )}
            </small>
            <button
              onClick={() =>
                reporting(() => editScenario(looseEntry(newScenario(checked.info?.id, m)), true, checked.valid?.domain))
              }
            >
              {m.new}
            </button>
            <button
              className="primary"
              disabled={!valid || !unsaved}
              onClick={() => reporting(() => save(valid!.scenario, true))}
            >
              {shell.save}
            </button>
          </div>
          {tab === 'json' ? (
            <ScenarioEditor key={entry.key} text={text} checked={checked} onChange={setText} />
          ) : (
            <CustomerForm
              text={text}
              readable={checked.problems?.[0]?.code !== 'bad_json'}
              domain={checked.info}
              onChange={setText}
            />
          )}
          <div className="row links">
            <button
              className="link"
              disabled={!valid}
              onClick={() => reporting(() => save({ ...valid!.scenario, id: `${valid!.scenario.id}-copy` }, false))}
            >
              {m.duplicate}
            </button>
            <button
              className="link"
              disabled={!valid}
              onClick={() => shareScenarios(valid!.scenario.id, [valid!.scenario], [valid!.domain])}
            >
              {m.shareOrExport}
            </button>
            {entry.stored && home && (
              <button
                className="link"
                onClick={() =>
                  reporting(() =>
                    deleteScenarios(entry.scenario.id, [entry.stored!]).then(() => changeDraft({ loose: true })),
                  )
                }
              >
                {shell.delete}
              </button>
            )}
          </div>
        </section>
        <div className="panels">
          <OpenRun />
          <StrengthPanel checked={checked} onFix={(patch) => setText(patched(text, patch))} opensRuns />
        </div>
      </div>
    </div>
  );
}

export default function Workbench(): ReactNode {
  const sets = useSets();
  const draft = useDraft((state) => state.draft);
  const [arrived, setArrived] = useState(false);
  useEffect(() => {
    if (sets.length > 0 && !arrived) void reporting(() => arrive(sets)).then(() => setArrived(true));
  }, [sets, arrived]);
  return arrived && draft ? <Bench draft={draft} sets={sets} /> : <Loading />;
}
