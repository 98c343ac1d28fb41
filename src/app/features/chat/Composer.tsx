import { useState, type ReactNode } from 'react';
import { comingEnd } from '../../../core/run/flow.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { authorText } from '../../../messages/terms.ts';
import { actAsAgent, drive, endConversation, sayAsCustomer } from '../../screens/play/drive.ts';
import { choosePlayer, PERSON, type Side } from '../../screens/play/settings.ts';
import { usePlay, type Shown } from '../../screens/play/store.ts';
import { openSettings } from '../../screens/dialogs.tsx';
import { useLang } from '../../base/ui/language.ts';
import { MessageBox } from './MessageBox.tsx';
import { ToolForm } from '../../base/ui/ToolForm.tsx';

function AgentDesk({ shown: { domain, flow }, ready }: { shown: Shown; ready: boolean }): ReactNode {
  const m = chatMessages[useLang()];
  const [chosen, setChosen] = useState('');
  const tools = flow.next === 'closing' ? [] : domain.tools;
  const tool = tools.find(({ name }) => name === chosen);
  return (
    <div className="agent-desk">
      {comingEnd(flow) && <p className="note pending">{m.lastWord}</p>}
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
          onCall={(call) => {
            setChosen('');
            void actAsAgent({ calls: [call] });
          }}
        />
      )}
      <MessageBox side="agent" ready={ready} onSend={(text) => actAsAgent({ text })} />
    </div>
  );
}

export function Composer({ shown }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const { flow, run } = shown;
  const settings = usePlay((state) => state.settings);
  const relieved = usePlay((state) => state.relieved);
  const idle = usePlay(({ driving }) => !driving);
  const isCustomer = settings.customer.kind === 'person';
  const atDesk = settings.agent.kind === 'person' && !flow.end && (flow.next !== 'customer' || !isCustomer);
  const side: Side = atDesk ? 'agent' : 'customer';
  const customerMayGo = idle && (flow.next === 'customer' || flow.end === 'ENDED');
  const underWay = !flow.end && run.events.length > 0;
  const handBack = (): Promise<void> => {
    choosePlayer(side, relieved[side]!);
    return drive('play');
  };
  return (
    <div className="composer">
      {atDesk ? (
        <AgentDesk shown={shown} ready={idle && flow.next !== 'customer'} />
      ) : (
        (!flow.end || flow.end === 'ENDED' || flow.end === 'ERROR') && (
          <MessageBox side="customer" ready={customerMayGo} onSend={sayAsCustomer} />
        )
      )}
      <div className="row links">
        {underWay && !isCustomer && !atDesk && (
          <button className="link" onClick={() => choosePlayer('customer', PERSON)}>
            {m.takeOver}
          </button>
        )}
        {underWay && relieved[side] && (
          <button className="link" title={authorText(relieved[side], lang)} onClick={handBack}>
            {m.handBack}
          </button>
        )}
        {underWay && isCustomer && (
          <button className="link" disabled={!customerMayGo} onClick={() => sayAsCustomer('###STOP###')}>
            {m.satisfied}
          </button>
        )}
        {underWay && (
          <button className="link" onClick={endConversation}>
            {m.end}
          </button>
        )}
        <span className="grow" />
        <button className="link" onClick={openSettings}>
          {m.settings}
        </button>
      </div>
    </div>
  );
}
