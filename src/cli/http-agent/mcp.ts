import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../package.json';
import { asText } from '../../core/json.ts';
import { isErrorResult } from '../../core/world/execute-call.ts';
import type { RunTools } from './tool-server.ts';

/** Answers one request of MCP's streamable HTTP. There are no sessions: the address already names the run. */
export async function answerMcp(
  run: RunTools,
  request: IncomingMessage,
  response: ServerResponse,
  body: unknown,
): Promise<void> {
  const server = new Server({ name: 'rehearsal', version }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: run.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: 'object' } as Tool['inputSchema'],
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const text = asText(await run.call(params.name, params.arguments));
    return { content: [{ type: 'text', text }], isError: isErrorResult(text) };
  });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}
