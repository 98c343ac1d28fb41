import { text } from 'node:stream/consumers';
import { isObject, tryParseJson } from '../../core/json.ts';
import { RehearsalError } from '../../core/problem.ts';
import type { AgentReply } from '../../library/own-agent/moves.ts';
import type { AgentFunction } from '../../library/own-agent/own-agent.ts';
import { oneLine } from '../../messages/quote.ts';
import { limited } from './limited.ts';
import type { RunTools, ToolServer } from './tool-server.ts';

export interface AgentAddress {
  url: string;
  /** Sent as a bearer token. */
  key?: string;
  /** Added to the cause where the address answers as a model's would. */
  hint: string;
}

/** The agent of one run, behind a URL. Its errors are stored and shared, so they keep no address and no key. */
export function httpAgent({ url, key, hint }: AgentAddress, server: ToolServer): AgentFunction {
  let current: RunTools;
  let addresses: ReturnType<ToolServer['open']> | undefined;
  const shared: RunTools = {
    get tools() {
      return current.tools;
    },
    call: (tool, args) => current.call(tool, args),
  };
  return async (input) => {
    const { runId, message, messages, prompt, tools, signal } = input;
    current = input;
    addresses ??= server.open(shared, signal);
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ runId, message, messages, prompt, tools, ...addresses }),
      redirect: 'manual',
      signal,
    }).catch(({ cause }: { cause?: { code?: string; message?: string } }) => {
      throw new Error(`it cannot be reached (${cause?.code ?? cause?.message})`);
    });
    const body = response.body ? await text(limited(response.body as unknown as AsyncIterable<Uint8Array>)) : '';
    const reply = tryParseJson(body);
    const secrets = [key, url, addresses.toolsUrl, addresses.mcpUrl].filter((secret) => secret !== undefined);
    const shown = oneLine(
      secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), body),
      300,
    );
    const mayBeModel = [400, 401, 404, 405].includes(response.status) || (isObject(reply) && 'choices' in reply);
    const detail = [shown, mayBeModel && hint].filter(Boolean).join(' ');
    if (!response.ok) throw new RehearsalError({ code: 'agent_failed', detail: `HTTP ${response.status} ${detail}` });
    if (!isObject(reply) || typeof reply.text !== 'string') throw new RehearsalError({ code: 'agent_reply', detail });
    // Whatever it reports, it has called already.
    const calls = Array.isArray(reply.calls)
      ? reply.calls.map((call) => ({ result: '', ...(call as object) }))
      : reply.calls;
    return { text: reply.text, usage: reply.usage, calls } as AgentReply;
  };
}
