import type { Engine } from '../core/engine/engine.ts';
import type { Scored } from '../suites/play.ts';
import { splitFunctionTools } from '../core/domain/ref.ts';
import { replayedLink } from './replayed-link.ts';
import type { TaskRun } from './task.ts';

export async function taskRun(engine: Engine, { run, result, contextWarning }: Scored, page: string): Promise<TaskRun> {
  const opens = result.hash !== undefined && splitFunctionTools(run.domain).names.length === 0;
  // A run that is too large for a link still has its result.
  const link = result.verdict !== 'pass' && opens ? await replayedLink(engine, run, page).catch(() => {}) : undefined;
  return { ...result, id: run.scenario.id, trial: run.trial ?? 0, run, contextWarning, ...(link && { link }) };
}
