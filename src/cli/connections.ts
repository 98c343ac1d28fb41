import { connectionsByName } from '../library/connections.ts';
import { ROLES, type ConnectionFor } from '../players/cast.ts';
import type { Api } from '../players/model/presets.ts';
import type { Throttle } from '../players/model/throttle.ts';

export interface AddressOptions {
  agent?: string;
  baseUrl?: string;
  agentBaseUrl?: string;
  customerBaseUrl?: string;
  judgeBaseUrl?: string;
  api?: Api;
  idleTimeout?: number;
  retries?: number;
}

export function connectionsOf(options: AddressOptions, throttle?: Throttle): ConnectionFor {
  const { agent, baseUrl, api, idleTimeout, retries } = options;
  const roles = ROLES.map((role) => [
    role,
    { baseUrl: options[`${role}BaseUrl`], apiKey: process.env[`REHEARSAL_${role.toUpperCase()}_API_KEY`] || undefined },
  ]);
  const named = connectionsByName({ model: agent, baseUrl, api, idleTimeout, roles: Object.fromEntries(roles) });
  const retry = retries === undefined ? undefined : { attempts: retries + 1 };
  return (role, name) => ({ ...named(role, name), retry, ...(throttle && { throttle }) });
}
