import { useState, type ReactNode } from 'react';
import { hasTwoSides, sideOf } from '../../../core/domain/sides.ts';
import type { Conduct } from '../../../core/recording/kept.ts';
import { record, scenarioFrom } from '../../../core/recording/record.ts';
import { currentSettings, newId } from '../../../core/run/events.ts';
import { withoutJudge } from '../../../core/run/judging.ts';
import { onDomain } from '../../../core/scenario/scenario.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { json } from '../../../messages/quote.ts';
import { SCRIPT } from '../../base/players/choices.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveRuns } from '../../base/storage/runs.ts';
import { newScenarioKey, saveScenario } from '../../base/storage/scenarios.ts';
import { stageOf } from '../../base/storage/sources.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { CallText } from '../../base/ui/CallText.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Check, Field, toggled } from '../../base/ui/Field.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { asCopy } from '../../session/keeper.ts';
import type { Session } from '../../session/session.ts';
import { adoptDomain } from './editing.ts';
import { setFor } from './entries.ts';

function ConductEntry({ entry }: { entry: Conduct[keyof Conduct][number] }): ReactNode {
  if (typeof entry === 'string' || Array.isArray(entry)) return <code>{json(entry)}</code>;
  if ('args_match' in entry) return <CallText tool={entry.tool} args={entry.args_match} />;
  if ('tool' in entry) return <code>{entry.tool}</code>;
  return <code>{'id' in entry ? entry.id : json({ ...entry })}</code>;
}

export default function RecordDialog({ session }: { session: Session }): ReactNode {
  const m = useMessages(workbenchMessages);
  const [{ shown, open }] = useState({ shown: session.state.shown!, open: session.state.open! });
  const [id, setId] = useState(() => `recorded-${newId().slice(0, 4)}`);
  const [pins, setPins] = useState(false);
  const [left, setLeft] = useState<string[]>([]);
  const recording = record(shown, shown.final, pins);
  const conduct = Object.entries(recording.conduct) as [keyof Conduct, Conduct[keyof Conduct][number][]][];
  const keeps = (part: string): boolean => !left.includes(part);
  const tick = (part: string, label: ReactNode): ReactNode => (
    <Check key={part} checked={keeps(part)} onChange={() => setLeft(toggled(left, part))}>
      {label}
    </Check>
  );
  const make = async (): Promise<void> => {
    const recorded = scenarioFrom({
      ...recording,
      base: { ...recording.base, id: id.trim() },
      script: keeps('script') ? recording.script : [],
      actions: keeps('actions') ? recording.actions : undefined,
      calls: recording.calls.filter((_, index) => keeps(`call ${index}`)),
      changes: recording.changes.filter(([path]) => keeps(`change ${path}`)),
      conduct: Object.fromEntries(
        conduct.map(([key, entries]) => [key, entries.filter((_, index) => keeps(`${key} ${index}`))]),
      ) as unknown as Conduct,
    });
    // A copy of the run, brought to an end, is the new scenario's first trial.
    const unjudged = withoutJudge(shown.run);
    const events = unjudged.events.filter(
      (event) => event.type !== 'score' && !(event.type === 'end' && event.end === 'ERROR'),
    );
    const isUnfinished = !shown.flow.end || shown.flow.end === 'ERROR';
    const named = onDomain(recorded, await adoptDomain(storage, open));
    const set = (await setFor(storage, named)) ?? m.mySet;
    const { key, scenario } = await saveScenario(storage, { key: newScenarioKey(), set, scenario: named });
    const { sources } = await stageOf(storage, scenario, key);
    const run = asCopy({
      ...unjudged,
      scenario,
      events: isUnfinished ? [...events, { type: 'end', end: 'ENDED' }] : events,
    });
    await saveRuns(storage, [
      { run: { ...run, date: new Date().toISOString() }, origin: 'own', sources, listed: true },
    ]);
    // What was typed is now the script, which is who should speak when it is played again.
    const settings = currentSettings(run);
    if (settings.customer.kind === 'person')
      await storage.write('nextMoves', [[run.id, { settings: { ...settings, customer: SCRIPT }, takenOver: {} }]]);
    closeDialog();
    go(['scenarios', key], { query: { run: run.id } });
  };
  return (
    <Dialog title={m.recordTitle}>
      <p className="muted">{m.recordLead}</p>
      <Field label="id">
        <input {...verbatim} value={id} onChange={({ target }) => setId(target.value)} />
      </Field>
      {tick('script', m.keepScript(recording.script.length))}
      {recording.actions && tick('actions', m.keepActions(recording.actions.length))}
      {recording.calls.length > 0 && <h3>{m.expectedCalls}</h3>}
      {recording.calls.map((call, index) =>
        tick(
          `call ${index}`,
          <>
            {hasTwoSides(shown.domain) && (
              <>
                <SideMark side={sideOf(shown.domain, call.tool)} />{' '}
              </>
            )}
            <CallText tool={call.tool} args={call.args_match} />
          </>,
        ),
      )}
      {recording.changes.length > 0 && <h3>{m.expectedChanges}</h3>}
      {recording.changes.map(([path, pattern]) => tick(`change ${path}`, <code>{`${path}: ${json(pattern)}`}</code>))}
      {conduct.some(([, entries]) => entries.length > 0) && <h3>{m.conduct}</h3>}
      {conduct.flatMap(([key, entries]) =>
        entries.map((entry, index) =>
          tick(
            `${key} ${index}`,
            <>
              {m.conductLabels[key]} <ConductEntry entry={entry} />
            </>,
          ),
        ),
      )}
      <h3>{m.freeText}</h3>
      <Check checked={pins} onChange={setPins}>
        {m.pinFreeText}{' '}
        {recording.hashIgnore.length > 0 && <small>{m.leftOutOfHash(recording.hashIgnore.join(', '))}</small>}
      </Check>
      <div className="row right">
        <ActionButton className="primary" disabled={id.trim() === ''} action={make}>
          {m.makeIt}
        </ActionButton>
      </div>
    </Dialog>
  );
}
