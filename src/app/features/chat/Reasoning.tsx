import { useState, type ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { useMessages } from '../../base/ui/language.ts';
import { GrowingPlain } from './RichText.tsx';

/** What a model thought before its message. It is folded, and drawn only once it is unfolded. */
export function Reasoning({ text, ongoing = false }: { text: string; ongoing?: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const [unfolded, setUnfolded] = useState(false);
  return (
    <details className="reasoning" onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
      <summary>{(ongoing ? m.reasoningNow : m.reasoning)(text.length)}</summary>
      {unfolded && <GrowingPlain text={text} />}
    </details>
  );
}
