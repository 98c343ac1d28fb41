import type { DomainRef } from '../core/domain/domain.ts';
import { domainId } from '../core/domain/ref.ts';
import type { Agent } from '../core/run/players.ts';
import { seededRandom } from '../core/database/determinism.ts';

export const SLIP_RATE = 0.2;

/** The names of a domain's rule agents. Only the shop has any, also where a program has changed its tools. */
export function ruleAgentNames(domain: DomainRef): string[] {
  return domainId(domain) === 'shop' ? ['careful', 'careless', 'slipping'] : [];
}

/** `slipping` is the careful agent, except in a seeded share of its runs, where it is the careless one. */
export async function ruleAgent(name: string, seed: string): Promise<Agent> {
  const { careful, careless } = (await import('./shop/agents/index.ts')).shopAgents;
  const draw = seededRandom([...seed].reduce((mixed, letter) => Math.imul(mixed, 31) + letter.charCodeAt(0), 0))();
  return name === 'careless' || (name === 'slipping' && draw / 2 ** 32 < SLIP_RATE) ? careless : careful;
}
