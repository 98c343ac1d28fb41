import type { ReactNode } from 'react';
import { customerToolsOf, toolsOf, type Side } from '../../../core/domain/sides.ts';
import { comingEnd } from '../../../core/run/flow.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { authorText } from '../../../messages/terms.ts';
import { PERSON } from '../../base/players/choices.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { canGoOn, turnLimit } from '../../session/turns.ts';
import { MessageBox } from './MessageBox.tsx';
import { overridden } from './overridden.ts';

const Overrides = onFirstUse(() => import('./Overrides.tsx'));
const ToolDesk = onFirstUse(() => import('./ToolDesk.tsx'));

/** How many turns "Allow more" adds. */
const MORE_TURNS = 4;

function AgentDesk({ shown: { domain, flow }, ready }: { shown: Shown; ready: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const session = useSession();
  const tools = flow.next === 'closing' ? [] : toolsOf(domain, 'agent');
  return (
    <div className="agent-desk">
      {comingEnd(flow, domain.conventions) && <p className="note pending">{m.lastWord}</p>}
      {tools.length > 0 && (
        <ToolDesk
          side="agent"
          tools={tools}
          ready={ready}
          onCall={(call, onMade) => session.act({ calls: [call] }, onMade)}
        />
      )}
      <MessageBox side="agent" ready={ready} onSend={(text, onSent) => session.act({ text }, onSent)} />
    </div>
  );
}

function CustomerDesk({ shown, idle }: { shown: Shown; idle: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const session = useSession();
  const limit = useSessionState((state) => turnLimit(shown, state));
  const { flow, domain, run } = shown;
  const tools = customerToolsOf(domain, run.scenario);
  const isDue = flow.next === 'customer' || (flow.end !== undefined && canGoOn(shown));
  const outOfTurns = isDue && idle && flow.turns >= limit;
  const ready = idle && isDue && !outOfTurns;
  if (!canGoOn(shown) && flow.end !== 'ERROR') return null;
  return (
    <>
      {outOfTurns && (
        <p className="note pending">
          <span>{m.outOfTurns(limit)}</span>
          <button onClick={() => session.changeSettings({ maxTurns: flow.turns + MORE_TURNS })}>
            {m.allowMore(MORE_TURNS)}
          </button>
        </p>
      )}
      {tools.length > 0 && (
        <ToolDesk side="customer" tools={tools} ready={ready} onCall={session.callAsCustomer.bind(session)} />
      )}
      <MessageBox side="customer" ready={ready} onSend={session.say.bind(session)} />
      {flow.end === 'ERROR' && <small>{m.resumeFirst}</small>}
      {!flow.end && idle && !isDue && <small>{m.agentIsDue}</small>}
    </>
  );
}

export function Composer({ shown }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const { flow, run } = shown;
  const session = useSession();
  const settings = useSessionState((state) => state.settings);
  const takenOver = useSessionState((state) => state.takenOver);
  const idle = useSessionState(({ driving }) => !driving);
  const isCustomer = settings.customer.kind === 'person';
  const atDesk = settings.agent.kind === 'person' && !flow.end && (flow.next !== 'customer' || !isCustomer);
  const side: Side = atDesk ? 'agent' : 'customer';
  const underWay = !flow.end && run.events.length > 0;
  const handBack = (): Promise<void> => {
    session.choosePlayer(side, takenOver[side]!);
    return session.play();
  };
  return (
    <div className="composer">
      {atDesk ? (
        <AgentDesk shown={shown} ready={idle && flow.next !== 'customer'} />
      ) : (
        <CustomerDesk shown={shown} idle={idle} />
      )}
      {overridden(settings).length > 0 && <Overrides />}
      <div className="row links">
        {underWay && !isCustomer && !atDesk && (
          <button className="link" onClick={() => session.choosePlayer('customer', PERSON)}>
            {m.takeOver}
          </button>
        )}
        {underWay && takenOver[side] && (
          <ActionButton className="link" title={authorText(takenOver[side], lang)} action={handBack}>
            {m.handBack}
          </ActionButton>
        )}
        {underWay && isCustomer && (
          <ActionButton
            className="link"
            disabled={!idle || flow.next !== 'customer'}
            action={() => session.say('###STOP###')}
          >
            {m.satisfied}
          </ActionButton>
        )}
        {underWay && (
          <ActionButton className="link" action={() => session.end()}>
            {m.end}
          </ActionButton>
        )}
        <span className="grow" />
        {/* In a lesson no model plays, so there is no prompt to set. */}
        {session.models && (
          <button className="link" onClick={() => openDialog({ kind: 'settings', props: { session } })}>
            {m.settings}
          </button>
        )}
      </div>
    </div>
  );
}
