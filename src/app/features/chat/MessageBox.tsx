import type { KeyboardEvent, ReactNode } from 'react';
import { create } from 'zustand';
import { chatMessages } from '../../../messages/page/chat.ts';
import type { Side } from '../../screens/play/settings.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { useMessages } from '../../base/ui/language.ts';

/** What is being typed outlives a change of screen, a failure and a reload. */
const useTyped = create<Partial<Record<Side, string>>>(() => recall('typed', 'sessionStorage') ?? {});
useTyped.subscribe((typed) => remember('typed', typed, 'sessionStorage'));

/** Safari ends a composition before the Enter that confirms it, and marks that key with this code. */
const COMPOSING_KEY = 229;

export function MessageBox({
  side,
  ready,
  onSend,
}: {
  side: Side;
  ready: boolean;
  onSend(text: string): void;
}): ReactNode {
  const m = useMessages(chatMessages);
  const text = useTyped((typed) => typed[side] ?? '');
  const canSend = ready && text.trim() !== '';
  const send = (): void => {
    if (!canSend) return;
    useTyped.setState({ [side]: '' });
    onSend(text.trim());
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY)
      return;
    event.preventDefault();
    send();
  };
  return (
    <div className="message-box">
      <textarea
        rows={1}
        aria-label={m.typeAs[side]}
        placeholder={m.typeAs[side]}
        value={text}
        onChange={({ target }) => useTyped.setState({ [side]: target.value })}
        onKeyDown={sendOnEnter}
      />
      <button disabled={!canSend} onClick={send}>
        {m.send}
      </button>
    </div>
  );
}
