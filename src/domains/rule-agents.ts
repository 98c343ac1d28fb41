import type { Agent } from '../core/run/players.ts';
import { seededRandom } from '../core/database/determinism.ts';

export const SLIP_RATE = 0.2;

/** The names of a built-in domain's rule agents. A domain made of data has none. */
export function ruleAgentNames(domain: unknown): string[] {
  return domain === 'shop' || domain === 'shop@1' ? ['careful', 'careless', 'slipping'] : [];
}

/** `slipping` is the careful agent, except in a seeded share of its runs, where it is the careless one. */
export async function ruleAgent(name: string, seed: string): Promise<Agent> {
  const { careful, careless } = (await import('./shop/agents/index.ts')).shopAgents;
  const draw = seededRandom([...seed].reduce((mixed, letter) => Math.imul(mixed, 31) + letter.charCodeAt(0), 0))();
  return name === 'careless' || (name === 'slipping' && draw / 2 ** 32 < SLIP_RATE) ? careless : careful;
}
