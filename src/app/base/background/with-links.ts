import type { Remote } from 'comlink';
import type { Run } from '../../../core/run/events.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import type { SharedScenarios } from '../../../formats/link.ts';
import type { links } from './links.ts';

type Links = typeof links;

/** Starting a worker takes longer than most links do. Only a `bulky` one is worth it. */
export async function withLinks<Value>(
  bulky: boolean,
  work: (links: Links | Remote<Links>) => Value | Promise<Value>,
): Promise<Value> {
  if (bulky) return (await import('./in-background.ts')).inBackground(async (worker) => work(worker));
  return work((await import('./links.ts')).links);
}

const BULKY_CHARACTERS = 8000;
const isBulky = ({ payload }: LinkAddress): boolean => payload.length > BULKY_CHARACTERS;

export function runOfLink(link: LinkAddress): Promise<Run> {
  return withLinks(isBulky(link), (links) => links.openRunLink(link));
}

export function scenariosOfLink(link: LinkAddress): Promise<SharedScenarios> {
  return withLinks(isBulky(link), (links) => links.openScenarioLink(link));
}
