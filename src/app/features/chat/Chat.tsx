import type { ReactNode } from 'react';
import { isLog } from '../../../core/run/logs.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { useMessages } from '../../base/ui/language.ts';
import { useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { Composer } from './Composer.tsx';
import { Controls } from './Controls.tsx';
import { Conversation } from './Conversation.tsx';
import { Timeline } from './Timeline.tsx';
import './chat.css';

/** What a conversation is on show for. One that is presented or embedded cannot be changed. */
export type ChatUse = 'play' | 'lesson' | 'present' | 'embed';

/** `welcome` stands in place of the messages. */
export function Chat({ shown, use, welcome }: { shown: Shown; use: ChatUse; welcome?: ReactNode }): ReactNode {
  const editable = use === 'play' || use === 'lesson';
  // A lesson sets the players, and has its own way to start over.
  const inLesson = use === 'lesson';
  const playsItself = useSessionState(
    ({ settings }) => settings.agent.kind !== 'person' && settings.customer.kind !== 'person',
  );
  // With no tools, nobody here can play a log again.
  const canPlay = editable && !(shown.domain.conventions.results === 'recorded' && isLog(shown.run));
  const hasControls = canPlay && (!inLesson || (playsItself && !shown.flow.end));
  return (
    <section className="card chat" aria-label={useMessages(chatMessages).conversation}>
      {hasControls && <Controls shown={shown} quiet={!!welcome} />}
      {welcome ? (
        <div className="conversation">{welcome}</div>
      ) : (
        <Conversation
          key={shown.run.id}
          shown={shown}
          editable={editable}
          forkable={canPlay && !inLesson}
          annotatable={use === 'play'}
        />
      )}
      <Timeline shown={shown} presenting={use === 'present'} />
      {canPlay && <Composer shown={shown} />}
    </section>
  );
}
