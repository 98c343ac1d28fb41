import type { Engine } from '../core/engine/engine.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { HOSTED_COPY, LOCAL_PAGE, pageUrlIn } from '../formats/hosted-copy.ts';
import { runLink } from '../formats/link.ts';
import { failure, inWords } from './failure.ts';
import { engineFor } from './task-engine.ts';

export async function replayedLink(engine: Engine, run: Run, base: string): Promise<string> {
  const { view, ...replayed } = await engine.view(run).finally(() => engine.close(run.id));
  const link = runLink(base, replayed, view.hash);
  if (link.length > LIMITS.linkLength) throw new RehearsalError({ code: 'link_too_long' });
  return link;
}

export interface LinkOptions {
  /** The page that the link opens. By default it is `REHEARSAL_PAGE_URL`, or else the one that `rehearsal` serves. */
  base?: string;
  tauData?: string;
}

/** The page that links open. */
export function pageFor(base?: string): string {
  const named = base ?? (globalThis.process?.env[HOSTED_COPY] || LOCAL_PAGE);
  const page = pageUrlIn(named);
  if (page) return page;
  throw failure([{ code: 'bad_value', name: named, detail: 'https://…', field: [base ? 'base' : HOSTED_COPY] }]);
}

/** A link that holds a run, and verifies itself when it is opened. */
export function linkTo(played: Run | { run: Run }, { base, tauData }: LinkOptions = {}): Promise<string> {
  return inWords(async () => {
    const page = pageFor(base);
    const engine = engineFor(undefined, tauData);
    return replayedLink(engine, 'run' in played ? played.run : played, page).finally(() => engine.dispose());
  });
}
