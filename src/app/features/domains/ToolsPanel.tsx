import type { ReactNode } from 'react';
import { argumentNames } from '../../../core/domain/arguments.ts';
import type { ToolInfo } from '../../../core/domain/domain.ts';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';

export function ToolsPanel({ tools, onTry }: { tools: ToolInfo[]; onTry(name: string): void }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const withSides = hasTwoSides({ tools });
  return (
    <Panel title={m.tools} aside={withSides ? m.toolsOfBoth : m.toolsLead}>
      {tools.length === 0 && <p className="muted">{m.noTools}</p>}
      <ul className="facts">
        {tools.map((tool) => (
          <li key={tool.name}>
            <div className="grow">
              <p>{localize(tool.description, lang)}</p>
              <small>
                {withSides && <SideMark side={tool.side ?? 'agent'} />}{' '}
                <code>{`${tool.name}(${argumentNames(tool).join(', ')})`}</code>
              </small>
            </div>
            <span className="badge">{m.effects[tool.terminal ? 'handsOver' : tool.writes ? 'writes' : 'reads']}</span>
            <button className="chip" aria-label={`${m.try} ${tool.name}`} onClick={() => onTry(tool.name)}>
              {m.try}
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
