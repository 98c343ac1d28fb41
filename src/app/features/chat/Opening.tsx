import type { ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** How to begin a conversation that is empty. A person who plays the customer is offered the script's first line. */
export function Opening({ shown: { run } }: { shown: Shown }): ReactNode {
  const m = useMessages(chatMessages);
  const session = useSession();
  const isCustomer = useSessionState(({ settings }) => settings.customer.kind === 'person');
  const isDriven = useSessionState(({ driving }) => !!driving);
  const line = run.scenario.script?.find((each) => typeof each === 'string' || !each.when);
  if (isDriven) return null;
  return (
    <div className="placeholder opening">
      <p>{isCustomer ? m.youBegin : m.begin}</p>
      {isCustomer && typeof line === 'string' && line && (
        <ActionButton className="chip" action={() => session.say(line)}>
          {m.say(line)}
        </ActionButton>
      )}
    </div>
  );
}
