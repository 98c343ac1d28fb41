import { useState, type ReactNode } from 'react';
import { splitMarker, withMarker, type MessageEvent, type RunEvent } from '../../../core/run/events.ts';
import { isUnheard } from '../../../core/run/history.ts';
import { forkMessages } from '../../../messages/page/fork.ts';
import { BothPlayers } from '../../base/players/PlayerSelect.tsx';
import { PromptField } from '../../base/players/PromptField.tsx';
import { CAREFUL, PERSON, playable, withPlayer } from '../../base/players/choices.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { Session } from '../../session/session.ts';

export default function ForkDialog({ session, at }: { session: Session; at: number }): ReactNode {
  const m = useMessages(forkMessages);
  const { models } = session;
  const [{ run, domain }] = useState(session.state.shown!);
  const original = run.events[at] as MessageEvent;
  const originalText = withMarker(original);
  const originalCalls = original.calls;
  const [text, setText] = useState(originalText);
  const [calls, setCalls] = useState(originalCalls);
  const [settings, setSettings] = useState(() => {
    const { settings: own, open } = session.state;
    // A reader with no key can still go on with a model's run.
    return open!.origin !== 'own' && own.agent.kind === 'model' && !models?.isReady('agent')
      ? playable({ ...own, agent: CAREFUL }, run, models)
      : own;
  });

  const isEdited = text !== originalText || calls.some(({ args }, index) => args !== originalCalls[index]!.args);
  const message = (): RunEvent => {
    if (!isEdited) return original;
    // Beside a call, a marker ends nothing.
    if (original.type === 'customer' && calls.length === 0)
      return { type: 'customer', by: PERSON, ...splitMarker(text), calls };
    return { type: original.type, by: PERSON, text, calls };
  };
  const fork = async (ending: RunEvent[]): Promise<void> => {
    closeDialog();
    const name = m.forkName(run.name ?? run.scenario.id, at + 1);
    await session.fork([...run.events.slice(0, at), ...ending], settings, name);
    await session.play();
  };
  return (
    <Dialog title={m.forkTitle(at + 1)}>
      <p className="muted">{m.forkIntro}</p>
      <Field label={m.message} hint={isUnheard(original, domain.conventions) && m.unheard[original.type]}>
        <textarea rows={3} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      {calls.map(({ tool, args }, index) => (
        <Field key={index} label={m.argumentsOf(tool)}>
          <textarea
            className="mono"
            {...verbatim}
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
          onChange={(side, player) => setSettings(withPlayer(settings, side, player, run, models))}
        />
      </div>
      <PromptField
        settings={settings}
        domain={domain}
        rows={4}
        onChange={(prompt) => setSettings({ ...settings, prompt })}
      />
      <div className="row right">
        {isEdited && <small className="grow">{m.redoDropsEdit}</small>}
        <ActionButton disabled={isEdited} action={() => fork([])}>
          {m.forkBefore}
        </ActionButton>
        <ActionButton className="primary" action={() => fork([message()])}>
          {m.forkAfter}
        </ActionButton>
      </div>
    </Dialog>
  );
}
