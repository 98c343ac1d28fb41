import { useState, type ReactNode } from 'react';
import { record, scenarioFrom } from '../../../core/recording/record.ts';
import { newId } from '../../../core/run/events.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { json } from '../../../messages/quote.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveRuns } from '../../base/storage/runs.ts';
import { saveScenario } from '../../base/storage/scenarios.ts';
import { CallText } from '../../base/ui/CallText.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Check, Field, toggled } from '../../base/ui/Field.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { asCopy } from '../../session/keeper.ts';
import { openDraft } from './draft.ts';

export default function RecordDialog(): ReactNode {
  const m = useMessages(workbenchMessages);
  const [shown] = useState(usePlay.getState().shown!);
  const [id, setId] = useState(() => `recorded-${newId().slice(0, 4)}`);
  const [pins, setPins] = useState(false);
  const [left, setLeft] = useState<string[]>([]);
  const recording = record(shown, shown.final, pins);
  const keeps = (part: string): boolean => !left.includes(part);
  const tick = (part: string, label: ReactNode): ReactNode => (
    <Check key={part} checked={keeps(part)} onChange={() => setLeft(toggled(left, part))}>
      {label}
    </Check>
  );
  const make = async (): Promise<void> => {
    const scenario = scenarioFrom({
      ...recording,
      base: { ...recording.base, id: id.trim() },
      script: keeps('script') ? recording.script : [],
      actions: keeps('actions') ? recording.actions : undefined,
      calls: recording.calls.filter((_, index) => keeps(`call ${index}`)),
      changes: recording.changes.filter(([path]) => keeps(`change ${path}`)),
    });
    // A copy of the run, brought to an end, is the new scenario's first trial.
    const events = shown.run.events.filter(
      (event) => event.type !== 'judge' && !(event.type === 'end' && event.end === 'ERROR'),
    );
    const open = !shown.flow.end || shown.flow.end === 'ERROR';
    const stored = await saveScenario(storage, m.mySet, scenario, shown.run.domain);
    const run = asCopy({
      ...shown.run,
      scenario: stored.scenario,
      events: open ? [...events, { type: 'end', end: 'ENDED' }] : events,
    });
    await saveRuns([run]);
    closeDialog();
    void load(run);
    openDraft({ key: stored.key, scenario: stored.scenario, stored });
    go(['scenarios']);
  };
  return (
    <Dialog title={m.recordTitle}>
      <Field label="id">
        <input value={id} onChange={({ target }) => setId(target.value)} />
      </Field>
      {tick('script', m.keepScript(recording.script.length))}
      {recording.actions && tick('actions', m.keepActions(recording.actions.length))}
      {recording.calls.length > 0 && <h3>{m.expectedCalls}</h3>}
      {recording.calls.map((call, index) =>
        tick(`call ${index}`, <CallText tool={call.tool} args={call.args_match} />),
      )}
      {recording.changes.length > 0 && <h3>{m.expectedChanges}</h3>}
      {recording.changes.map(([path, pattern]) => tick(`change ${path}`, <code>{`${path}: ${json(pattern)}`}</code>))}
      <h3>{m.freeText}</h3>
      <Check checked={pins} onChange={setPins}>
        {m.pinFreeText}{' '}
        {recording.hashIgnore.length > 0 && <small>{m.leftOutOfHash(recording.hashIgnore.join(', '))}</small>}
      </Check>
      <div className="row right">
        <button className="primary" disabled={id.trim() === ''} onClick={() => reporting(make)}>
          {m.makeIt}
        </button>
      </div>
    </Dialog>
  );
}
