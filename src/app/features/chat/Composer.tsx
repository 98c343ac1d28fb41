import { useState, type ReactNode } from 'react';
import { comingEnd } from '../../../core/run/flow.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { authorText } from '../../../messages/terms.ts';
import { PERSON, type Side } from '../../base/players/choices.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { ToolForm } from '../../base/ui/ToolForm.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { canGoOn, turnLimit } from '../../session/turns.ts';
import { MessageBox } from './MessageBox.tsx';
import { Overrides } from './Overrides.tsx';

/** How many turns "Allow more" adds. */
const MORE_TURNS = 4;

function AgentDesk({ shown: { domain, flow }, ready }: { shown: Shown; ready: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const session = useSession();
  const [chosen, setChosen] = useState('');
  const tools = flow.next === 'closing' ? [] : domain.tools;
  const tool = tools.find(({ name }) => name === chosen);
  return (
    <div className="agent-desk">
      {comingEnd(flow, domain.conventions) && <p className="note pending">{m.lastWord}</p>}
      {tools.length > 0 && (
        <select aria-label={m.tool} value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <option value="">{m.chooseTool}</option>
          {tools.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      {tool && (
        <ToolForm
          key={tool.name}
          tool={tool}
          disabled={!ready}
          onCall={(call) => reporting(() => session.act({ calls: [call] }, () => setChosen('')))}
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
  const { flow } = shown;
  const isDue = flow.next === 'customer' || (flow.end !== undefined && canGoOn(shown));
  const outOfTurns = isDue && idle && flow.turns >= limit;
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
      <MessageBox side="customer" ready={idle && isDue && !outOfTurns} onSend={session.say.bind(session)} />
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
      <Overrides />
      <div className="row links">
        {underWay && !isCustomer && !atDesk && (
          <button className="link" onClick={() => session.choosePlayer('customer', PERSON)}>
            {m.takeOver}
          </button>
        )}
        {underWay && takenOver[side] && (
          <button className="link" title={authorText(takenOver[side], lang)} onClick={() => reporting(handBack)}>
            {m.handBack}
          </button>
        )}
        {underWay && isCustomer && (
          <button
            className="link"
            disabled={!idle || flow.next !== 'customer'}
            onClick={() => reporting(() => session.say('###STOP###'))}
          >
            {m.satisfied}
          </button>
        )}
        {underWay && (
          <button className="link" onClick={() => reporting(() => session.end())}>
            {m.end}
          </button>
        )}
        <span className="grow" />
        <button className="link" onClick={() => openDialog({ kind: 'settings', props: { session } })}>
          {m.settings}
        </button>
      </div>
    </div>
  );
}
