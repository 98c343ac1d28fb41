import type { JsonObject } from '../core/json.ts';
import type { Agent, AgentMove, AgentTurn } from '../core/run/players.ts';

/** A reply, or a message whose calls have their arguments as objects or as JSON text. */
type Move = string | (Omit<AgentMove, 'calls'> & { calls?: { tool: string; args?: JsonObject | string }[] });

export type AgentFunction = (turn: AgentTurn) => Move | Promise<Move>;

export function ownAgent(agent: AgentFunction): Agent {
  return async (turn) => {
    const move = await agent(turn);
    if (typeof move === 'string') return { text: move };
    const calls = move.calls?.map(({ tool, args = {} }) => ({
      tool,
      args: typeof args === 'string' ? args : JSON.stringify(args),
    }));
    return { ...move, calls };
  };
}
