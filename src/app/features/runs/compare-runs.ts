import { formatPath } from '../../../core/database/path.ts';
import type { Call } from '../../../core/domain/call.ts';
import { checksFor } from '../../../core/domain/checks.ts';
import type { Viewed } from '../../../core/engine/engine.ts';
import type { Json } from '../../../core/json.ts';
import { sameCall } from '../../../core/run/compare.ts';
import { isMessage, type Run } from '../../../core/run/events.ts';
import { pairInOrder } from '../../../core/scenario/pairing.ts';
import type { Finding } from '../../../core/scorers/score.ts';
import { causesOf } from '../../../core/view/causes.ts';
import { engine } from '../../base/engine/engine.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import { asCopy } from '../../session/keeper.ts';

export type Side = Viewed & { id: string; failures: Finding[]; values: (Json | undefined)[] };

export const ROWS_LISTED = 200;

async function failuresOf({ run, view }: Viewed): Promise<Finding[]> {
  const checks = checksFor(await engine.describe(run.domain, run.oldArithmetic), run.scenario);
  return causesOf(view, checks)
    .map(({ lead }) => lead)
    .filter(({ status }) => status === 'broken');
}

/** Both runs, each with its values at every path that either changed. They are replayed as copies, apart from the open run. */
export async function compareRuns(ids: string[]): Promise<{ sides: Side[]; paths: string[] } | undefined> {
  const runs = await loadRuns(storage, ids);
  if (runs.length !== 2) return undefined;
  const copies = runs.map((run) => ({ ...asCopy(run), name: run.name, trial: run.trial, config: run.config }));
  try {
    const replayed = await Promise.all(copies.map((copy) => engine.view(copy)));
    const paths = [
      ...new Set(
        replayed.flatMap(({ view }) => view.delta.filter(({ writer }) => writer).map(({ path }) => formatPath(path))),
      ),
    ].sort();
    const values = await Promise.all(replayed.map(({ run }) => engine.read(run, Infinity, paths)));
    const failures = await Promise.all(replayed.map(failuresOf));
    return {
      paths,
      sides: replayed.map((side, index) => ({
        ...side,
        id: runs[index]!.id,
        failures: failures[index]!,
        values: values[index]!,
      })),
    };
  } finally {
    for (const { id } of copies) engine.close(id);
  }
}

export type MadeCall = Call & { by: 'agent' | 'customer' };

export const everyCall = ({ events }: Run): MadeCall[] =>
  events.filter(isMessage).flatMap(({ type, calls }) => calls.map((call) => ({ ...call, by: type })));

export const sameMadeCall = (a?: MadeCall, b?: MadeCall): boolean => a?.by === b?.by && sameCall(a, b);

/** Equal calls stand side by side, and those between them in the order that they came. */
export function alignCalls(sides: Side[]): (MadeCall | undefined)[][] {
  const [a, b] = sides.map(({ run }) => everyCall(run).slice(0, ROWS_LISTED)) as [MadeCall[], MadeCall[]];
  const anchors = pairInOrder(a.length, b.length, (i, j) => sameMadeCall(a[i], b[j])).flatMap((j, i) =>
    j === undefined ? [] : [[i, j] as const],
  );
  const rows: (MadeCall | undefined)[][] = [];
  let [i, j] = [0, 0];
  for (const [untilA, untilB] of [...anchors, [a.length, b.length] as const]) {
    while (i < untilA || j < untilB) rows.push([i < untilA ? a[i++] : undefined, j < untilB ? b[j++] : undefined]);
    if (i < a.length) rows.push([a[i++], b[j++]]);
  }
  return rows;
}
