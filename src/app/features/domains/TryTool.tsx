import { useState, type ReactNode } from 'react';
import { formatPath } from '../../../core/database/path.ts';
import type { Call } from '../../../core/domain/call.ts';
import type { ToolInfo } from '../../../core/domain/domain.ts';
import { asText, isObject, tryParseJson } from '../../../core/json.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { toolMessages } from '../../../messages/page/tools.ts';
import { cellText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { ToolForm } from '../../base/ui/ToolForm.tsx';
import { ToolOptions } from '../../base/ui/ToolOptions.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import type { LoadedDomain } from './loaded-domain.ts';
import { Rows } from './Rows.tsx';

const CHANGES_LISTED = 20;
const RESULT_CHARACTERS = 5000;

/** What the caller would be told: a record field by field, and anything else as it is. */
function Result({ text }: { text: string }): ReactNode {
  const value = text.length <= RESULT_CHARACTERS ? tryParseJson(text) : undefined;
  if (!isObject(value))
    return <pre tabIndex={0}>{text.length > RESULT_CHARACTERS ? `${text.slice(0, RESULT_CHARACTERS)}…` : text}</pre>;
  return (
    <dl className="tool-result">
      {Object.entries(value).map(([key, field]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>{asText(field)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Attempt({ domain: { engine, source }, tool }: { domain: LoadedDomain; tool: ToolInfo }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const { side = 'agent' } = tool;
  const [call, setCall] = useState<Call>();
  const {
    value: tried,
    problem,
    loading,
  } = useAsync(async () => {
    if (!call) return undefined;
    const run = {
      ...newRun({ id: 'try' }, { lang }, source),
      events: [{ type: side, by: { kind: 'person' as const }, text: '', calls: [call] }],
    };
    return engine.view(run).finally(() => engine.close(run.id));
  }, [engine, source, call, side, lang]);
  const outcome = tried?.outcomes[0]?.calls[0];
  const [changes, more] = useFirst(tried?.view.delta ?? [], CHANGES_LISTED);
  return (
    <>
      <ToolForm tool={tool} disabled={loading} onCall={setCall} />
      <ProblemNote problem={problem ?? tried?.flow.problem} />
      <div className="stack" role="status">
        {outcome && (
          <>
            <Mark tone={outcome.error ? 'broken' : 'met'}>
              {outcome.error ? m.refused : m.answered(tried.view.changedRows)}
            </Mark>
            <Result text={outcome.result} />
          </>
        )}
        {changes.length > 0 && (
          <table className="mono tool-changes">
            <Headings names={[m.changed, m.before, m.after]} />
            <tbody>
              {changes.map(({ path, start, now }) => (
                <tr key={formatPath(path)}>
                  <th scope="row">{formatPath(path)}</th>
                  <td>{cellText(start, lang)}</td>
                  <td>{cellText(now, lang)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {more}
      </div>
    </>
  );
}

interface TryToolProps {
  domain: LoadedDomain;
  chosen: string | undefined;
  onChoose(name: string): void;
}

/** Calls a tool on a fresh copy of the domain, and again whenever the domain changes. */
export function TryTool({ domain, chosen, onChoose }: TryToolProps): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const { tools, samples } = domain.info;
  const tool = tools.find(({ name }) => name === chosen) ?? tools[0];
  if (!tool) return null;
  return (
    <Panel title={m.tryTool} aside={m.onFreshCopy} className="try-tool">
      <select aria-label={toolMessages[lang].tool} value={tool.name} onChange={({ target }) => onChoose(target.value)}>
        <ToolOptions tools={tools} />
      </select>
      <Attempt key={tool.name} domain={domain} tool={tool} />
      {samples[0] && (
        <div>
          <small>{m.samples}</small>
          <Rows label={m.samples} columns={Object.keys(samples[0])} values={samples.map(Object.values)} />
        </div>
      )}
    </Panel>
  );
}
