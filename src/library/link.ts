import type { Run } from '../core/run/events.ts';
import { HOSTED_COPY, LOCAL_PAGE, pageUrlIn } from '../formats/hosted-copy.ts';
import { failure, inWords } from './failure.ts';
import { replayedLink } from './replayed-link.ts';
import { engineFor } from './task-engine.ts';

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
