import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { tryParseJson } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import type { AgentInput } from '../../library/own-agent/own-agent.ts';
import { limited } from './limited.ts';

/** What one run offers at its addresses. */
export type RunTools = Pick<AgentInput, 'tools' | 'call'>;

export interface ToolServer {
  /** Gives a run addresses that nobody can guess, until the signal says that it is over. */
  open(run: RunTools, over: AbortSignal): { toolsUrl: string; mcpUrl: string };
  close(): void;
}

export interface ToolServerOptions {
  /** The address to listen on. */
  toolsHost: string;
  /** How the agent reaches this machine, where that is by another name. Its port is listened on. */
  toolsOrigin?: string;
}

function send(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(JSON.stringify(body));
}

/** Serves the tools of runs under way, as plain JSON and over MCP. */
export async function startToolServer({ toolsHost, toolsOrigin }: ToolServerOptions): Promise<ToolServer> {
  const runs = new Map<string, RunTools>();
  let origin = '';

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (status: number, error: string, message: string): void => send(response, status, { error, message });
    if ((request.headers.origin ?? origin) !== origin)
      return refuse(403, 'foreign_origin', 'A web page may not call these tools.');
    const [, token = '', door, name] = /^\/(\w+)\/(tools|mcp)(?:\/+([^?]*))?(?:\?|$)/.exec(request.url!) ?? [];
    const run = runs.get(token);
    if (!run) return refuse(404, 'no_such_run', 'No run under way has this address.');
    if (request.method === 'GET' && door === 'tools' && !name) return send(response, 200, run.tools);
    if (request.method !== 'POST' || (door === 'tools' && !name))
      return refuse(405, 'wrong_method', 'POST a tool’s arguments to toolsUrl/NAME, or MCP messages to mcpUrl.');
    const body = await text(limited(request.iterator({ destroyOnReturn: false }))).catch(() => undefined);
    if (body === undefined) {
      request.resume();
      return refuse(413, 'too_large', `A request may have ${LIMITS.requestBytes} bytes.`);
    }
    if (door === 'tools') return send(response, 200, await run.call(decodeURIComponent(name!), body));
    await (await import('./mcp.ts')).answerMcp(run, request, response, tryParseJson(body) ?? null);
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error: Error) =>
      response.headersSent ? response.end() : send(response, 400, { error: 'bad_request', message: error.message }),
    ),
  );
  await once(server.listen(Number(toolsOrigin ? new URL(toolsOrigin).port : 0), toolsHost), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const own = new URL(
    toolsOrigin ?? `http://${isEverywhere ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address}`,
  );
  own.port = String(port);
  ({ origin } = own);
  return {
    open(run, over) {
      const token = randomBytes(24).toString('hex');
      runs.set(token, run);
      over.addEventListener('abort', () => runs.delete(token));
      return { toolsUrl: `${origin}/${token}/tools`, mcpUrl: `${origin}/${token}/mcp` };
    },
    close: () => server.close().closeAllConnections(),
  };
}
