import { useId, useState, type ReactNode } from 'react';
import type { Role } from '../../../core/run/players.ts';
import { modelsMessages } from '../../../messages/page/models.ts';
import { presetHints } from '../../../messages/page/preset-hints.ts';
import { APIS, defaultApi, presetOf, PRESETS, type Api } from '../../../players/model/presets.ts';
import { testConnection, type ConnectionTest } from '../../../players/model/probe.ts';
import {
  changeModels,
  changeRole,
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
import { verbatim } from '../../base/ui/verbatim.ts';
import { KeyFields } from './KeyFields.tsx';
import { ListedModels } from './ListedModels.tsx';
import { useListing } from './use-listing.ts';

const API_NAMES: Record<Api, string> = { responses: 'Responses', chat: 'Chat Completions' };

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
    onChange({ endpoint: { preset, baseUrl }, model: models[0] ?? '', chosen: false });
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
        <Field label={m.api}>
          <select
            value={endpoint.api ?? defaultApi(endpoint.baseUrl)}
            onChange={({ target }) => onChange({ endpoint: { ...endpoint, api: target.value as Api } })}
          >
            {APIS.map((api) => (
              <option key={api} value={api}>
                {API_NAMES[api]}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <Field label={m.baseUrl} hint={hints[endpoint.preset]}>
        <input
          type="url"
          placeholder={presetOf(endpoint).addressHint ?? 'https://…/v1'}
          value={endpoint.baseUrl}
          onChange={({ target }) => onChange({ endpoint: { ...endpoint, baseUrl: target.value } })}
        />
      </Field>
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
  const listing = useListing(role);
  const preset = presetOf(endpoint);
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
  const change = (part: Partial<RoleModel>): void => changeRole(role, part);
  const choose = (model: string): void => change({ model, chosen: true });
  return (
    <>
      {role !== 'agent' && (
        <Check checked={!own.endpoint} onChange={(same) => change({ endpoint: same ? undefined : endpoint })}>
          {m.sameProvider}
        </Check>
      )}
      {own.endpoint && <EndpointFields endpoint={own.endpoint} onChange={change} />}
      <div className="row end">
        <Field label={preset.deployments ? m.deployment : m.model}>
          <input
            list={listId}
            value={own.model}
            placeholder={modelOf(role, state)}
            {...verbatim}
            onChange={({ target }) => choose(target.value)}
          />
        </Field>
        <button type="button" disabled={testing} onClick={startTest}>
          {testing ? m.testing : m.test}
        </button>
      </div>
      {listing && <ListedModels listing={listing} model={modelOf(role, state)} onChoose={choose} />}
      <datalist id={listId}>
        {(listing?.names ?? preset.models).map((name) => (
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
