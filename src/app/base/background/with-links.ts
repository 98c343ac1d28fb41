import type { Remote } from 'comlink';
import { links } from './links.ts';

type Links = typeof links;

/** Starting a worker takes longer than most links do. Only a `bulky` one is worth it. */
export async function withLinks<Value>(
  bulky: boolean,
  work: (links: Links | Remote<Links>) => Value | Promise<Value>,
): Promise<Value> {
  return bulky ? (await import('./in-background.ts')).offThread(async (chores) => work(chores)) : work(links);
}
