import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../core/limits.ts';
import type { MessageEvent } from '../../../core/run/events.ts';
import { oneLine } from '../../../messages/quote.ts';
import { shareMessages } from '../../../messages/page/share.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { forgetTyped, useTyped } from '../../base/ui/use-typed.ts';
import type { Session } from '../../session/session.ts';

export default function NoteDialog({ session, at }: { session: Session; at: number }): ReactNode {
  const m = useMessages(shareMessages).note;
  const shell = useMessages(shellMessages);
  const [{ id, events }] = useState(session.state.open!.run);
  const { text: said, calls, note } = events[at] as MessageEvent;
  const box = `note.${id}.${at}`;
  const [text, setText] = useTyped(box, note);
  const excess = text.trim().length - LIMITS.noteLength;
  const pin = async (pinned: string): Promise<void> => {
    closeDialog();
    await session.pinNote(at, pinned);
    forgetTyped(box, text);
  };
  const remove = async (): Promise<void> => {
    await pin('');
    const runId = session.state.open?.run.id;
    const undo = async (): Promise<void> => {
      if (session.state.open?.run.id === runId || (await session.openStored(runId!))) await session.pinNote(at, note!);
    };
    notify({ text: m.removed, action: { label: shell.undo, run: undo } });
  };
  return (
    <Dialog title={m.title(at + 1)}>
      <p className="brief">{oneLine(said || calls.map(({ tool }) => tool).join(', '), 200)}</p>
      <Field label={m.label} hint={m.hint}>
        <textarea rows={4} data-first value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      {excess > 0 && (
        <p className="note broken" role="alert">
          {m.tooLong(excess, LIMITS.noteLength)}
        </p>
      )}
      <div className="row right">
        {note && <ActionButton action={remove}>{m.remove}</ActionButton>}
        <ActionButton className="primary" disabled={!text.trim() || excess > 0} action={() => pin(text)}>
          {m.pin}
        </ActionButton>
      </div>
    </Dialog>
  );
}
