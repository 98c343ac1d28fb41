import { RehearsalError } from '../../core/problem.ts';
import { nameAt } from './names.ts';
import { defaultApi, parseHttpUrl, presetOf, type Api, type Preset } from './presets.ts';
import { createRedactor, type Redactor } from './redact.ts';
import type { Throttle } from './throttle.ts';

export interface Connection {
  baseUrl: string;
  apiKey?: string;
  model: string;
  /** A preset's id, for an address that does not give it away, such as a proxy's. */
  preset?: string;
  /** By default, Responses at OpenAI's own address and Chat Completions elsewhere. */
  api?: Api;
  /** How long the provider may send nothing. */
  idleMs?: number;
  throttle?: Throttle;
  /** `attempts` counts the first request too; `baseMs` is the first wait. */
  retry?: { attempts?: number; baseMs?: number };
}

/** A connection that has been checked and tidied. */
export interface Endpoint extends Omit<Connection, 'preset'> {
  api: Api;
  apiKey: string;
  query: Record<string, string>;
  preset: Preset;
  redact: Redactor;
}

/** A problem with `field` is one that was found here, before any request. */
export function toEndpoint(connection: Connection): Endpoint {
  const name = nameAt(connection.baseUrl, connection.model.trim());
  const url = parseHttpUrl(connection.baseUrl);
  if (!url || url.username || url.password) throw new RehearsalError({ code: 'unreachable', name, field: ['baseUrl'] });

  const preset = presetOf(connection);
  const apiKey = connection.apiKey?.trim() ?? '';
  if (!apiKey && preset.needsKey) throw new RehearsalError({ code: 'no_key', name });
  // `fetch` would refuse such a header too, but its error quotes the key.
  if (/[^\x20-\x7e]/.test(apiKey)) throw new RehearsalError({ code: 'wrong_key', name, field: ['apiKey'] });

  // People paste the whole address of the call as often as its base, and Azure's portal shows only the host.
  const path = url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, '');
  return {
    ...connection,
    api: connection.api ?? defaultApi(connection.baseUrl),
    baseUrl: url.origin + (path || (parseHttpUrl(preset.addressHint ?? '')?.pathname ?? '')),
    query: Object.fromEntries(url.searchParams),
    model: name,
    apiKey,
    preset,
    redact: createRedactor(apiKey),
  };
}
