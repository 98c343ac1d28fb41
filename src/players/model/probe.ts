import type { ToolSpec } from '../../core/domain/domain.ts';
import type { JsonObject } from '../../core/json.ts';
import { connectModel } from './connect.ts';
import type { Connection } from './connection.ts';
import type { ModelRequest } from './model.ts';

export interface ConnectionTest {
  ms: number;
  calledTool: boolean;
  reportsUsage: boolean;
  /** Empty when the provider took the request as it was. */
  adjusted: JsonObject;
}

const PING: ToolSpec = {
  name: 'ping',
  description: 'Checks the connection.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
};

const PING_REQUEST: ModelRequest = {
  prompt: '',
  messages: [{ role: 'customer', text: 'Call the ping tool with the word "hello".' }],
  tools: [PING],
  temperature: 0,
};

/** One small tool call. Someone is waiting to hear what is wrong, so a failure is thrown with no retry. */
export async function testConnection(connection: Connection, signal?: AbortSignal): Promise<ConnectionTest> {
  const model = connectModel({ ...connection, throttle: undefined, retry: { attempts: 1 } });
  const { ms = 0, calls, usage, adjusted = {} } = await model(PING_REQUEST, { signal });
  return { ms, calledTool: calls.some(({ tool }) => tool === PING.name), reportsUsage: usage !== undefined, adjusted };
}
