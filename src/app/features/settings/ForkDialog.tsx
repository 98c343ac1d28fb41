import { useState, type ReactNode } from 'react';
import { newId, splitMarker, withMarker, type MessageEvent, type RunEvent } from '../../../core/run/events.ts';
import { reopen } from '../../../core/run/reopen.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { isReady } from '../../base/players/models.ts';
import { reporting } from '../../base/ui/notices.ts';
import { loadRun, saveOutcome, saveRuns } from '../../base/storage/runs.ts';
import { closeDialog, Dialog } from '../../base/ui/Dialog.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { drive } from '../../screens/play/drive.ts';
import { open } from '../../screens/play/open.ts';
import { BothPlayers } from '../../base/players/PlayerSelect.tsx';
import { PromptField } from '../../base/players/PromptField.tsx';
import { CAREFUL, changeSettings, PERSON, playable, withPlayer } from '../../screens/play/settings.ts';
import { asCopy, usePlay } from '../../screens/play/store.ts';

export default function ForkDialog({ at }: { at: number }): ReactNode {
  const m = useMessages(settingsMessages);
  const [{ run, domain, final }] = useState(usePlay.getState().shown!);
  const original = run.events[at] as MessageEvent;
  const originalText = withMarker(original);
  const originalCalls = original.type === 'agent' ? original.calls : [];
  const [text, setText] = useState(originalText);
  const [calls, setCalls] = useState(originalCalls);
  const [settings, setSettings] = useState(() => {
    const { settings: own, borrowed } = usePlay.getState();
    // A reader with no key can still go on with a model's run.
    return borrowed && own.agent.kind === 'model' && !isReady('agent')
      ? playable({ ...own, agent: CAREFUL }, run)
      : own;
  });

  const edited = (): RunEvent => {
    if (text === originalText && calls === originalCalls) return original;
    if (original.type === 'customer') return { type: 'customer', by: PERSON, ...splitMarker(text) };
    return { type: 'agent', by: PERSON, text, calls };
  };
  const fork = (ending: RunEvent[]): Promise<void> =>
    reporting(async () => {
      const copy = reopen(asCopy({ ...run, events: [...run.events.slice(0, at), ...ending] }));
      const forked = { ...copy, name: m.forkName(run.name ?? run.scenario.id, at + 1) };
      closeDialog();
      // An original from a link is kept too, so that the two can be compared.
      const kept = (await loadRun(run.id)) ? [] : [{ ...run, id: newId() }];
      await saveRuns([...kept, ...(forked.events.length > 0 ? [forked] : [])]);
      if (kept[0]) await saveOutcome(kept[0].id, final);
      await open(forked, { forkedFrom: (kept[0] ?? run).id });
      changeSettings(settings);
      await drive('play');
    });
  return (
    <Dialog title={m.forkTitle(at + 1)}>
      <p className="muted">{m.forkIntro}</p>
      <Field label={m.message}>
        <textarea rows={3} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      {calls.map(({ tool, args }, index) => (
        <Field key={index} label={m.argumentsOf(tool)}>
          <textarea
            className="mono"
            rows={2}
            value={args}
            onChange={({ target }) => setCalls(calls.with(index, { tool, args: target.value }))}
          />
        </Field>
      ))}
      <div className="row">
        <BothPlayers
          run={run}
          settings={settings}
          onChange={(side, player) => setSettings(withPlayer(settings, side, player, run))}
        />
      </div>
      <PromptField
        settings={settings}
        domain={domain}
        rows={4}
        onChange={(prompt) => setSettings({ ...settings, prompt })}
      />
      <div className="row right">
        <button onClick={() => fork([])}>{m.forkBefore}</button>
        <button className="primary" onClick={() => fork([edited()])}>
          {m.forkAfter}
        </button>
      </div>
    </Dialog>
  );
}
