import { useRef, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useQuery } from '../../base/routes/route.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { RichText } from '../../features/chat/RichText.tsx';
import type { LoadedDomain } from '../../features/domains/loaded-domain.ts';
import { PersonasPanel } from '../../features/domains/PersonasPanel.tsx';
import { RulesPanel } from '../../features/domains/RulesPanel.tsx';
import { TablesPanel } from '../../features/domains/TablesPanel.tsx';
import { ToolsPanel } from '../../features/domains/ToolsPanel.tsx';
import { TryTool } from '../../features/domains/TryTool.tsx';

/** All of a domain in words. Beside its files, what an edit is tested with comes first. */
export function Overview({ domain, besideFiles }: { domain: LoadedDomain; besideFiles?: boolean }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const { tools, checks, personas } = domain.info;
  const policy = localize(domain.info.policy, lang);
  const [tool, setTool] = useQuery('tool');
  const overview = useRef<HTMLDivElement>(null);
  const tryTool = (name: string): void => {
    setTool(name);
    const panel = overview.current!.querySelector('.try-tool')!;
    panel.scrollIntoView({ block: 'nearest' });
    panel.querySelector('select')!.focus({ preventScroll: true });
  };
  const toolList = <ToolsPanel tools={tools} onTry={tryTool} />;
  return (
    <div className="overview" ref={overview}>
      <div className="stack">
        {!besideFiles && toolList}
        <TryTool domain={domain} chosen={tool} onChoose={setTool} />
        <TablesPanel domain={domain} />
        {besideFiles && toolList}
        <PersonasPanel personas={personas} />
      </div>
      <div className="stack">
        <Panel title={m.policy} aside={m.policyLead} className="policy">
          {policy ? <RichText text={policy} /> : <p className="muted">{m.noPolicy}</p>}
        </Panel>
        <RulesPanel checks={checks} />
      </div>
    </div>
  );
}
