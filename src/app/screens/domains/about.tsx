// What a domain's page says where there is no database to show.
import type { ReactNode } from 'react';
import { isTau2Domain } from '../../../domains/tau/data.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Sentence } from '../../base/ui/Sentence.tsx';
import DataRequest from '../../features/tau/DataRequest.tsx';
import { importInput } from '../import/import-input.ts';

/** A small log for `none`, with checks that need no database. */
const logOf = ([asked, answered]: string[]): object => ({
  scenario: { id: 'bill', domain: 'none', expectedToolCalls: [{ tool: 'get_bill' }], outputs: ['46'] },
  messages: [
    { role: 'user', content: asked },
    { role: 'assistant', tool_calls: [{ id: 'c1', function: { name: 'get_bill', arguments: '{}' } }] },
    { role: 'tool', tool_call_id: 'c1', content: '46' },
    { role: 'assistant', content: answered },
  ],
});

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  return (
    <Panel title={title}>
      <ul className="facts">
        {points.map((point) => (
          <li key={point}>
            <p>
              <Sentence text={point} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function AboutNone(): ReactNode {
  const m = useMessages(domainsMessages);
  const log = prettyJson(logOf(m.noneExampleLines));
  const open = <ActionButton action={() => importInput(log)}>{m.openExample}</ActionButton>;
  return (
    <div className="overview about">
      <Points title={m.noneChecks} points={m.noneCheckPoints} />
      <Points title={m.noneLacks} points={m.noneLackPoints} />
      <Panel title={m.noneExample} aside={m.noneExampleLead} actions={open}>
        <pre tabIndex={0}>{log}</pre>
      </Panel>
    </div>
  );
}

export function AboutTau({ name }: { name: string }): ReactNode {
  const m = useMessages(domainsMessages);
  return (
    <div className="overview about">
      <Points title={m.tauAbout} points={isTau2Domain(name) ? m.tau2Points : m.tauPoints} />
      <Panel title={m.tauData} className="try-tool">
        <DataRequest domain={name} />
      </Panel>
    </div>
  );
}
