import { useState, type ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { useMessages } from '../../base/ui/language.ts';
import { GrowingPlain } from './RichText.tsx';

interface ReasoningProps {
  text: string;
  ongoing?: boolean;
  /** It starts unfolded. */
  wasRead?: boolean;
  onToggle?(unfolded: boolean): void;
}

/** What a model thought before its message. It is folded, and drawn only once it is unfolded. */
export function Reasoning({ text, ongoing = false, wasRead = false, onToggle }: ReasoningProps): ReactNode {
  const m = useMessages(chatMessages);
  const [unfolded, setUnfolded] = useState(wasRead);
  const toggle = (open: boolean): void => {
    setUnfolded(open);
    onToggle?.(open);
  };
  return (
    <details className="reasoning" open={unfolded} onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
      <summary>{(ongoing ? m.reasoningNow : m.reasoning)(text.length)}</summary>
      {unfolded && <GrowingPlain text={text} />}
    </details>
  );
}
