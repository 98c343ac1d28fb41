import type { KeyboardEvent, ReactNode } from 'react';
import type { Side } from '../../../core/domain/sides.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { isComposing } from '../../base/ui/is-typing.ts';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useTyped, forgetTyped } from '../../base/ui/use-typed.ts';

export function MessageBox({
  side,
  ready,
  onSend,
}: {
  side: Side;
  ready: boolean;
  /** The box keeps the text until `onSent` says that it is in the run. */
  onSend(text: string, onSent: () => void): Promise<void>;
}): ReactNode {
  const m = useMessages(chatMessages);
  const [text, setText] = useTyped(side);
  const canSend = ready && text.trim() !== '';
  const send = (): void => {
    if (canSend) void reporting(() => onSend(text.trim(), () => forgetTyped(side, text)));
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return;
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
        onChange={({ target }) => setText(target.value)}
        onKeyDown={sendOnEnter}
      />
      <button disabled={!canSend} onClick={send}>
        {m.send}
      </button>
    </div>
  );
}
