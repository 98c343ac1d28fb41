import type { Engine } from '../core/engine/engine.ts';
import type { Run } from '../core/run/events.ts';
import type { ContextWarning, RunResult } from '../core/scorers/result.ts';
import type { Scored } from '../suites/play.ts';
import { splitFunctionTools } from '../core/domain/ref.ts';
import { replayedLink } from './link.ts';

/** One played and scored conversation. Built-in scorers that the task left out are `skipped`. */
export interface TaskRun extends RunResult {
  id: string;
  trial: number;
  run: Run;
  contextWarning?: ContextWarning;
  /** For a run that did not pass, where the page can replay it. */
  link?: string;
}

export async function taskRun(engine: Engine, { run, result, contextWarning }: Scored, page: string): Promise<TaskRun> {
  const opens = result.hash !== undefined && splitFunctionTools(run.domain).names.length === 0;
  // A run that is too large for a link still has its result.
  const link = result.verdict !== 'pass' && opens ? await replayedLink(engine, run, page).catch(() => {}) : undefined;
  return { ...result, id: run.scenario.id, trial: run.trial ?? 0, run, contextWarning, ...(link && { link }) };
}
