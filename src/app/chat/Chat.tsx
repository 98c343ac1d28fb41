import type { ReactNode } from 'react';
import { chatMessages } from '../../messages/page/chat.ts';
import { usePlay, type Shown } from '../play/store.ts';
import { isEmbedded } from '../shell/route.ts';
import { useMessages } from '../ui/language.ts';
import './chat.css';
import { Composer } from './Composer.tsx';
import { Controls } from './Controls.tsx';
import { Conversation } from './Conversation.tsx';
import { Timeline } from './Timeline.tsx';

export function Chat({ shown }: { shown: Shown }): ReactNode {
  const editable = !usePlay((state) => state.presenting) && !isEmbedded;
  return (
    <section className="card chat" aria-label={useMessages(chatMessages).conversation}>
      {editable && <Controls shown={shown} />}
      <Conversation key={shown.run.id} shown={shown} editable={editable} />
      <Timeline shown={shown} />
      {editable && <Composer shown={shown} />}
    </section>
  );
}
