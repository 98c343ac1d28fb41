import type { Engine } from '../core/engine/engine.ts';
import { awaitsJudge } from '../core/play/judging.ts';
import type { Author, Run } from '../core/run/events.ts';
import { askJudgeAgain } from '../core/run/judging.ts';
import { withJudge } from '../core/run/settings.ts';

/**
 * A stored run made ready for this judge, whose only move left is the judge's. There is none for a run whose answers
 * all stand, or that has not ended, ended in an error or cannot be replayed.
 */
export async function putToJudge(engine: Engine, stored: Run, judge: Author): Promise<Run | undefined> {
  const replayed = await engine.replay(askJudgeAgain(stored)).catch(() => undefined);
  engine.close(stored.id);
  if (!replayed || !awaitsJudge(replayed)) return undefined;
  return withJudge(replayed.run, judge);
}
