import { connectionsByName } from '../library/connections.ts';
import { ROLES, type ConnectionFor } from '../players/cast.ts';

export interface AddressOptions {
  baseUrl?: string;
  agentBaseUrl?: string;
  customerBaseUrl?: string;
  judgeBaseUrl?: string;
}

export function connectionsOf(options: AddressOptions): ConnectionFor {
  const roles = ROLES.map((role) => [
    role,
    { baseUrl: options[`${role}BaseUrl`], apiKey: process.env[`REHEARSAL_${role.toUpperCase()}_API_KEY`] || undefined },
  ]);
  return connectionsByName({ baseUrl: options.baseUrl, roles: Object.fromEntries(roles) });
}
