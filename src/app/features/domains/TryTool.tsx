import { useEffect, useState, type ReactNode } from 'react';
import { formatPath } from '../../../core/database/path.ts';
import type { Call } from '../../../core/domain/call.ts';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import type { Engine } from '../../../core/engine/engine.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { oneLine } from '../../../messages/quote.ts';
import { ToolForm } from '../../base/ui/ToolForm.tsx';
import { cellText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useFirst } from '../../base/ui/use-first.tsx';

const CHANGES_LISTED = 20;

/** Calls a tool on a fresh copy of the domain as it now stands in the editor, and again whenever that changes. */
export function TryTool({
  engine,
  source,
  info,
}: {
  engine: Engine;
  source: DomainSource;
  info: DomainInfo;
}): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const [chosen, setChosen] = useState<string>();
  const [call, setCall] = useState<Call>();
  const tool = info.tools.find(({ name }) => name === chosen) ?? info.tools[0];
  useEffect(() => setCall(undefined), [tool?.name]);
  const {
    value: tried,
    problem,
    loading,
  } = useAsync(async () => {
    if (!call) return undefined;
    const run = {
      ...newRun({ id: 'try' }, {}, source),
      events: [{ type: 'agent' as const, by: { kind: 'person' as const }, text: '', calls: [call] }],
    };
    return engine.view(run).finally(() => engine.close(run.id));
  }, [engine, source, call]);
  const outcome = tried?.outcomes[0]?.calls[0];
  const [changes, more] = useFirst(tried?.view.delta ?? [], CHANGES_LISTED);
  return (
    <Panel title={m.tryTool} aside={m.onFreshCopy} className="try-tool">
      {tool ? (
        <>
          <select
            aria-label={chatMessages[lang].tool}
            value={tool.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {info.tools.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <ToolForm key={tool.name} tool={tool} disabled={loading} onCall={setCall} />
        </>
      ) : (
        <p className="muted">{m.noTools}</p>
      )}
      <ProblemNote problem={problem ?? tried?.flow.problem} />
      {outcome && (
        <pre tabIndex={0} role="status">
          {[
            oneLine(outcome.result, 5000),
            '',
            ...changes.map(
              ({ path, start, now }) => `${formatPath(path)}: ${cellText(start, lang)} → ${cellText(now, lang)}`,
            ),
          ]
            .join('\n')
            .trim()}
        </pre>
      )}
      {more}
    </Panel>
  );
}
