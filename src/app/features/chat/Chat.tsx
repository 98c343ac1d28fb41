import type { ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { usePlay, type Shown } from '../../screens/play/store.ts';
import { isEmbedded, useRoute } from '../../base/routes/route.ts';
import { useMessages } from '../../base/ui/language.ts';
import './chat.css';
import { Composer } from './Composer.tsx';
import { Controls } from './Controls.tsx';
import { Conversation } from './Conversation.tsx';
import { Timeline } from './Timeline.tsx';

export function Chat({ shown }: { shown: Shown }): ReactNode {
  const editable = !usePlay((state) => state.presenting) && !isEmbedded;
  // A lesson sets the players, and has its own way to start over.
  const inLesson = useRoute(({ path }) => path[0] === 'learn');
  const playsItself = usePlay(
    ({ settings }) => settings.agent.kind !== 'person' && settings.customer.kind !== 'person',
  );
  const hasControls = editable && (!inLesson || (playsItself && !shown.flow.end));
  return (
    <section className="card chat" aria-label={useMessages(chatMessages).conversation}>
      {hasControls && <Controls shown={shown} />}
      <Conversation key={shown.run.id} shown={shown} editable={editable} forkable={editable && !inLesson} />
      <Timeline shown={shown} />
      {editable && <Composer shown={shown} />}
    </section>
  );
}
