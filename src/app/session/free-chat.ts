import { onDomain, type Scenario } from '../../core/scenario/scenario.ts';

export const FREE_CHAT = 'free-chat';

/** The scenario of a chat that follows none. */
export function freeChat(domain: string): Scenario {
  return onDomain({ id: FREE_CHAT, maxTurns: 100 }, domain);
}
