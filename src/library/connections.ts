import type { Role } from '../core/run/players.ts';
import type { ConnectionFor } from '../players/cast.ts';
import { parseModelName } from '../players/model/names.ts';
import { presetOf, PRESETS, type Api, type Preset } from '../players/model/presets.ts';
import { createThrottle } from '../players/model/throttle.ts';

interface Address {
  baseUrl?: string;
  apiKey?: string;
}

/** What a program or a command says of where its models are. The address is for every role that has none of its own. */
export interface Addresses extends Address {
  /** The agent's model. With no `baseUrl`, `apiKey` is for this one's provider. */
  model?: string;
  /** For the agent's address, and every role that shares it. By default, Responses at OpenAI's own and Chat Completions elsewhere. */
  api?: Api;
  /** How many seconds a provider may send nothing. */
  idleTimeout?: number;
  roles?: Partial<Record<Role, Address>>;
}

const OPENAI = PRESETS[0]!;

const fromEnvironment = (name: string): string | undefined => globalThis.process?.env[name] || undefined;
const keyOf = ({ id }: Preset): string | undefined => fromEnvironment(`${id.toUpperCase()}_API_KEY`);

/** Finds each model's address, and gives it only a key that was meant for that address. */
export function connectionsByName(addresses: Addresses): ConnectionFor {
  const { baseUrl, apiKey, model: main = '', api, idleTimeout, roles = {} } = addresses;
  const pace = { throttle: createThrottle(), idleMs: idleTimeout && idleTimeout * 1000 };

  function atProvider(preset: Preset): Address & { baseUrl: string } {
    const given = preset === (parseModelName(main).preset ?? OPENAI) ? apiKey : undefined;
    const moved = preset === OPENAI ? fromEnvironment('OPENAI_BASE_URL') : undefined;
    return { baseUrl: moved ?? preset.baseUrl, apiKey: given ?? keyOf(preset) };
  }

  function atGiven(address: string): Address & { baseUrl: string } {
    const preset = presetOf({ baseUrl: address });
    const ownKey = preset.needsKey ? keyOf(preset) : undefined;
    return { baseUrl: address, apiKey: apiKey ?? ownKey ?? keyOf(OPENAI) };
  }

  const shared = baseUrl === undefined ? atProvider(OPENAI) : atGiven(baseUrl);
  const locate: ConnectionFor = (role, name) => {
    const own = roles[role] ?? {};
    const given = own.baseUrl ?? baseUrl;
    const { preset = OPENAI, model } = given === undefined ? parseModelName(name) : { model: name };
    // A role's key was given for its own address or the shared one, so it does not follow a prefix elsewhere.
    if (preset !== OPENAI) return { ...atProvider(preset), model };
    const address = given ?? shared.baseUrl;
    const key = own.apiKey ?? (address === shared.baseUrl ? shared.apiKey : undefined);
    return { baseUrl: address, apiKey: key, model };
  };
  return (role, name) => {
    const connection = locate(role, name);
    return {
      ...connection,
      ...pace,
      api: role === 'agent' || connection.baseUrl === locate('agent', main).baseUrl ? api : undefined,
    };
  };
}
