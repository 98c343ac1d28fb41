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
import { forgetTyped, useTyped } from '../../base/ui/use-typed.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { Session } from '../../session/session.ts';

/** What is typed in the dialog. It is still there when the dialog is opened again. */
interface Edit extends Pick<MessageEvent, 'text' | 'calls'> {
  prompt?: string;
}

export default function ForkDialog({ session, at }: { session: Session; at: number }): ReactNode {
  const m = useMessages(forkMessages);
  const { models } = session;
  const [{ run, domain }] = useState(session.state.shown!);
  const original = run.events[at] as MessageEvent;
  const [players, setPlayers] = useState(() => {
    const { settings: own, open } = session.state;
    // A reader with no key can still go on with a model's run.
    return open!.origin !== 'own' && own.agent.kind === 'model' && !models?.isReady('agent')
      ? playable({ ...own, agent: CAREFUL }, run, models)
      : own;
  });
  const unedited: Edit = { text: withMarker(original), calls: original.calls };
  const box = `fork.${run.id}.${at}`;
  const [typed, setTyped] = useTyped(box, JSON.stringify({ ...unedited, prompt: players.prompt }));
  const { text, calls, prompt } = JSON.parse(typed) as Edit;
  const edit = (change: Partial<Edit>): void => setTyped(JSON.stringify({ text, calls, prompt, ...change }));
  const settings = { ...players, prompt };

  const isEdited = text !== unedited.text || calls.some(({ args }, index) => args !== unedited.calls[index]!.args);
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
    forgetTyped(box, typed);
    await session.play();
  };
  return (
    <Dialog title={m.forkTitle(at + 1)}>
      <p className="muted">{m.forkIntro}</p>
      <Field label={m.message} hint={isUnheard(original, domain.conventions) && m.unheard[original.type]}>
        <textarea rows={3} value={text} onChange={({ target }) => edit({ text: target.value })} />
      </Field>
      {calls.map(({ tool, args }, index) => (
        <Field key={index} label={m.argumentsOf(tool)}>
          <textarea
            className="mono"
            {...verbatim}
            rows={2}
            value={args}
            onChange={({ target }) => edit({ calls: calls.with(index, { tool, args: target.value }) })}
          />
        </Field>
      ))}
      <div className="row">
        <BothPlayers
          run={run}
          settings={settings}
          onChange={(side, player) => setPlayers(withPlayer(settings, side, player, run, models))}
        />
      </div>
      <PromptField settings={settings} domain={domain} rows={4} onChange={(prompt) => edit({ prompt })} />
      <div className="row right">
        {isEdited && (
          <small className="grow">
            {m.redoDropsEdit}{' '}
            <button type="button" className="link" onClick={() => edit(unedited)}>
              {m.dropEdit}
            </button>
          </small>
        )}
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
