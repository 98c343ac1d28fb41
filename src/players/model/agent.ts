import type { Agent } from '../../core/run/players.ts';
import { chat } from './chat.ts';
import type { Connection } from './connection.ts';

export function modelAgent(connection: Connection): Agent {
  return ({ prompt, messages, tools, temperature, signal, watch }) =>
    chat(connection, { prompt, messages, tools, temperature }, { signal, watch });
}
