import type { Run } from '../core/run/events.ts';
import { Shelf } from '../library/shelf.ts';

const shelf = new Shelf();

/** Keeps a run out of memory until it is wanted. Its domain, which it shares with others, stays. */
export function shelved({ domain, ...rest }: Run): () => Run {
  const takeBack = shelf.put(Buffer.from(JSON.stringify(rest)));
  return () => ({ ...JSON.parse(new TextDecoder().decode(takeBack())), domain });
}
