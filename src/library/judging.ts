import type { Engine } from '../core/engine/engine.ts';
import { playRun, type StepOptions } from '../core/play/loop.ts';
import type { Run } from '../core/run/events.ts';
import type { ConnectionFor } from '../players/cast.ts';
import { toEndpoint } from '../players/model/connection.ts';
import { putToJudge } from '../suites/judge.ts';
import { wrapped, type Around } from '../suites/pause.ts';

/** Gives a function that has a stored run judged by a model. Once stopped, it gives runs back unjudged. */
export function judgingBy(
  engine: Engine,
  name: string,
  connections: ConnectionFor,
  signal?: AbortSignal,
  { around, watch }: Pick<StepOptions, 'watch'> & { around?: Around } = {},
): (run: Run) => Promise<Run> {
  const connection = connections('judge', name);
  // A missing key is the caller's mistake, and would otherwise be reported once for each run.
  toEndpoint(connection);
  return async (stored) => {
    const run = await putToJudge(engine, stored, { kind: 'model', name });
    if (!run) return stored;
    const { connectModel, modelJudge } = await import('../players/model/index.ts');
    const judge = modelJudge(connectModel(connection));
    const players = around ? wrapped({ judge }, around) : { judge };
    return playRun(engine, run, players, { watch, signal: signal && AbortSignal.any([signal]) }).catch(
      (error: unknown) => (signal?.aborted ? run : Promise.reject(error)),
    );
  };
}
