import type { ToolSpec } from '../../core/domain/domain.ts';
import type { AgentEvent, ReasoningEffort } from '../../core/run/events.ts';
import type { AgentTurn, Message } from '../../core/run/players.ts';

export interface ModelRequest {
  prompt: string;
  /** The model speaks as `agent`. */
  messages: Message[];
  temperature: number;
  reasoningEffort?: ReasoningEffort;
  tools?: ToolSpec[];
  /** Asks for JSON mode, which needs the word "json" in the prompt. */
  json?: boolean;
}

export type Reply = Omit<AgentEvent, 'type'>;

/** Whoever waits for a reply: it hears of the text so far and of retries, and can stop the request. */
export type Watcher = Pick<AgentTurn, 'signal' | 'watch'>;

/** Gives one whole message, or throws. Nothing in a request or a reply belongs to one wire protocol. */
export type Model = (request: ModelRequest, watcher: Watcher) => Promise<Reply>;
