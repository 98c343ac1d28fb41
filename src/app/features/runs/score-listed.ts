import type { Engine } from '../../../core/engine/engine.ts';
import type { RunResult } from '../../../core/scorers/result.ts';
import { scoreRuns } from '../../../suites/play.ts';
import { loadRun, saveOutcomes, type HeldRun } from '../../base/storage/runs.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import type { RunSummary } from '../../base/storage/tables.ts';

const AT_ONCE = 100;

/** Scores some of the listed runs that have no outcome. Storing those changes the list, which asks for the next. */
export async function scoreListed(
  engine: Engine,
  storage: PageStorage,
  summaries: readonly RunSummary[],
): Promise<void> {
  const unscored = summaries.filter(({ outcome }) => !outcome).slice(0, AT_ONCE);
  const held = (await Promise.all(unscored.map(({ id }) => loadRun(storage, id)))).filter((run) => run !== undefined);
  const scored: [HeldRun, RunResult][] = [];
  await scoreRuns(
    engine,
    held.map(({ run }) => run),
    ({ result }, index) => scored.push([held[index]!, result]),
  );
  await saveOutcomes(storage, scored);
}
