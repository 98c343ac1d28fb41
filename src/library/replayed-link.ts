import type { Engine } from '../core/engine/engine.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { runLink } from '../formats/link.ts';

export async function replayedLink(engine: Engine, run: Run, base: string): Promise<string> {
  const { view, ...replayed } = await engine.view(run).finally(() => engine.close(run.id));
  const link = runLink(base, replayed, view.hash);
  if (link.length > LIMITS.linkLength) throw new RehearsalError({ code: 'link_too_long' });
  return link;
}
