// What both protocols need to write a conversation, and to read a reply whose shape cannot be trusted.
import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import type { Usage } from '../../core/run/events.ts';
import type { AnsweredCall } from '../../core/run/players.ts';
import type { Endpoint } from './connection.ts';

/** The address that opaque fields go back to. It is stored with the run, and some gateways take the key as a part of their address. */
export function opaqueOwner({ baseUrl, redact }: Endpoint): string {
  return redact.reply(baseUrl);
}

/** Gives each call of one conversation an id: its own, unless it has none or that is taken. */
export function callIds(): (own?: string) => string {
  const used = new Set<string>();
  return (own = '') => {
    let id = own;
    // Nine letters and digits: the strictest form that a provider asks for.
    for (let place = used.size; !id || used.has(id); place++) id = `call${String(place).padStart(5, '0')}`;
    used.add(id);
    return id;
  };
}

/** A malformed call is made well-formed, but stays readable, so that the model can see its mistake. */
export function toWireFunction({ tool, args }: AnsweredCall): { name: string; arguments: string } {
  return {
    name: tool.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
    arguments: isObject(tryParseJson(args)) ? args : JSON.stringify(args.trim() ? { malformed_arguments: args } : {}),
  };
}

/** An empty message is refused. */
export function customerContent(said: string): string {
  return said.trim() ? said : '…';
}

export function readUsage(usage: Json | undefined, inputKey: string, outputKey: string): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const [input, output, total] = [usage[inputKey], usage[outputKey], usage.total_tokens];
  if (!isCount(input) || !isCount(output)) return undefined;
  // Gemini counts thinking only in the total.
  return { input, output: isCount(total) ? Math.max(output, total - input) : output };
}

export function isCount(value: Json | undefined): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

export function objects(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

export function text(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}

/** Content that is a string, or a list of parts. */
export function contentText(content: Json | undefined, between = ''): string {
  return (
    text(content) ||
    objects(content)
      .map((part) => text(part.text) || text(part.refusal))
      .join(between)
  );
}

/** A call's arguments, which some servers send as an object. */
export function argumentsText(args: Json | undefined): string {
  return isObject(args) ? JSON.stringify(args) : text(args);
}
