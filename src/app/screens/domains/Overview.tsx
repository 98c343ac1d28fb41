import { useRef, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { setQuery, useQuery } from '../../base/routes/route.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { reveal } from '../../base/ui/reveal.ts';
import { RichText } from '../../features/chat/RichText.tsx';
import type { LoadedDomain } from '../../features/domains/loaded-domain.ts';
import { PersonasPanel } from '../../features/domains/PersonasPanel.tsx';
import { RulesPanel } from '../../features/domains/RulesPanel.tsx';
import { TablesPanel } from '../../features/domains/TablesPanel.tsx';
import { ToolsPanel } from '../../features/domains/ToolsPanel.tsx';
import { TryTool } from '../../features/domains/TryTool.tsx';

const TABS = ['tools', 'policy', 'tables', 'personas'] as const;

/** All of a domain in words, tab by tab. Beside its files it is one column, so that an edit shows whatever it changes. */
export function Overview({ domain, besideFiles }: { domain: LoadedDomain; besideFiles?: boolean }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const { tools, checks, personas } = domain.info;
  const policy = localize(domain.info.policy, lang);
  const [tool, setTool] = useQuery('tool');
  const [chosen] = useQuery('tab');
  const tab = TABS.find((name) => name === chosen) ?? TABS[0];
  const overview = useRef<HTMLDivElement>(null);
  const tryTool = (name: string): void => {
    setTool(name);
    const panel = overview.current!.querySelector('.try-tool')!;
    reveal(panel);
    panel.querySelector('select')!.focus({ preventScroll: true });
  };
  const toolList = <ToolsPanel tools={tools} onTry={tryTool} />;
  const toolForm = <TryTool domain={domain} chosen={tool} onChoose={setTool} />;
  const parts = {
    tools: (
      <>
        {toolList}
        {toolForm}
      </>
    ),
    policy: (
      <>
        <Panel title={m.policy} aside={m.policyLead} className="policy">
          {policy ? <RichText text={policy} /> : <p className="muted">{m.noPolicy}</p>}
        </Panel>
        <RulesPanel checks={checks} />
      </>
    ),
    tables: <TablesPanel domain={domain} withRows={!besideFiles} />,
    personas: <PersonasPanel personas={personas} />,
  };
  if (besideFiles) {
    return (
      <div className="overview" ref={overview}>
        <div className="stack">
          {toolForm}
          {parts.tables}
          {toolList}
          {parts.policy}
          {parts.personas}
        </div>
      </div>
    );
  }
  return (
    <>
      <Choices
        label={m.parts}
        options={TABS.map((name) => [name, m.tabs[name]])}
        isChosen={(name) => name === tab}
        onChoose={(name) => setQuery({ tab: name }, { push: true })}
      />
      <div key={tab} className="overview" ref={overview} tabIndex={0} role="group" aria-label={m.tabs[tab]}>
        {parts[tab]}
      </div>
    </>
  );
}
