import { useId, useState, type ReactNode } from 'react';
import { modelsMessages } from '../../../messages/page/models.ts';
import { presetHints } from '../../../messages/providers.ts';
import type { Role } from '../../../players/cast.ts';
import { presetOf, PRESETS } from '../../../players/model/presets.ts';
import { listModels, testConnection, type ConnectionTest } from '../../../players/model/probe.ts';
import {
  changeModels,
  connectionFor,
  endpointOf,
  modelOf,
  useModels,
  type Endpoint,
  type RoleModel,
} from '../../base/players/models.ts';
import { Check, Field } from '../../base/ui/Field.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useAction } from '../../base/ui/use-action.ts';
import { KeyFields } from './KeyFields.tsx';

function EndpointFields({
  endpoint,
  onChange,
}: {
  endpoint: Endpoint;
  onChange(change: Partial<RoleModel>): void;
}): ReactNode {
  const m = useMessages(modelsMessages);
  const hints: Partial<Record<string, string>> = useMessages(presetHints);
  const choosePreset = (id: string): void => {
    const { id: preset, baseUrl, models } = presetOf({ baseUrl: '', preset: id });
    onChange({ endpoint: { preset, baseUrl }, model: models[0] ?? '' });
  };
  return (
    <>
      <div className="fields">
        <Field label={m.provider}>
          <select value={endpoint.preset} onChange={({ target }) => choosePreset(target.value)}>
            {PRESETS.map(({ id, label }) => (
              <option key={id} value={id}>
                {id === 'custom' ? m.custom : label}
              </option>
            ))}
          </select>
        </Field>
        <Field label={m.baseUrl}>
          <input
            type="url"
            placeholder="https://…/v1"
            value={endpoint.baseUrl}
            onChange={({ target }) => onChange({ endpoint: { ...endpoint, baseUrl: target.value } })}
          />
        </Field>
      </div>
      {hints[endpoint.preset] && <small>{hints[endpoint.preset]}</small>}
      <KeyFields endpoint={endpoint} />
    </>
  );
}

export function RoleForm({ role }: { role: Role }): ReactNode {
  const m = useMessages(modelsMessages);
  const state = useModels();
  const own = state.roles[role];
  const endpoint = endpointOf(role, state);
  const listId = useId();
  const [listed, setListed] = useState<{ baseUrl: string; names: string[] }>();
  const { loading: testing, start, ...test } = useAction<ConnectionTest>();
  // A test speaks only for the address, the key and the model that it tried.
  const connection = connectionFor(role, modelOf(role));
  const [tested, setTested] = useState<string>();
  const { value: found, problem } =
    tested === JSON.stringify(connection) ? test : { value: undefined, problem: undefined };
  const startTest = (): Promise<void> => {
    setTested(JSON.stringify(connection));
    return start(() => testConnection(connection));
  };
  const change = (part: Partial<RoleModel>): void =>
    changeModels({ roles: { ...state.roles, [role]: { ...own, ...part } } });
  const suggest = async (): Promise<void> => {
    // Suggestions are a nicety: "Test connection" is what explains a failure.
    if (listed?.baseUrl === endpoint.baseUrl) return;
    const names = await listModels(connectionFor(role, '')).catch(() => undefined);
    if (names) setListed({ baseUrl: endpoint.baseUrl, names });
  };
  return (
    <>
      {role !== 'agent' && (
        <Check checked={!own.endpoint} onChange={(same) => change({ endpoint: same ? undefined : endpoint })}>
          {m.sameProvider}
        </Check>
      )}
      {own.endpoint && <EndpointFields endpoint={own.endpoint} onChange={change} />}
      <div className="row end">
        <Field label={m.model}>
          <input
            list={listId}
            value={own.model}
            placeholder={modelOf(role, state)}
            spellCheck={false}
            autoCapitalize="off"
            onFocus={suggest}
            onChange={({ target }) => change({ model: target.value })}
          />
        </Field>
        <button type="button" disabled={testing} onClick={startTest}>
          {testing ? m.testing : m.test}
        </button>
      </div>
      <datalist id={listId}>
        {(listed?.baseUrl === endpoint.baseUrl ? listed.names : presetOf(endpoint).models).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {role !== 'customer' && (
        <Check checked={state.judging !== false} onChange={(judging) => changeModels({ judging })}>
          {m.judging(modelOf('judge', state))}
        </Check>
      )}
      <ProblemNote problem={problem} />
      {found && (
        <p className={`note ${found.calledTool ? 'met' : 'pending'}`} role="status">
          {m.found(found.ms, found.calledTool, found.reportsUsage, Object.keys(found.adjusted))}
        </p>
      )}
    </>
  );
}
