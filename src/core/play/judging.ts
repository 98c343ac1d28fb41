import { formatPath } from '../database/path.ts';
import { toolsIn } from '../domain/tool-texts.ts';
import type { Engine } from '../engine/engine.ts';
import { caseOf, digestOf, hearingOf, openItems, problemOf } from '../run/judge/hearing.ts';
import { jsonEqual, own } from '../json.ts';
import { localize } from '../lang.ts';
import { toProblem } from '../problem.ts';
import { currentSettings, type ScoreEvent } from '../run/events.ts';
import { canBeJudged } from '../run/judging.ts';
import type { Judge, JudgeMove, JudgeTurn } from '../run/players.ts';
import type { Replayed } from '../run/replayed.ts';

type Watching = Pick<JudgeTurn, 'signal' | 'watch'>;

/** Whether a judge would have something to do: a question is open, and not because it has just failed. */
export function awaitsJudge({ run, domain, flow, outcomes }: Replayed): boolean {
  if (!canBeJudged(run.events, flow.end)) return false;
  const { items, failure } = hearingOf(run, domain, outcomes);
  return !failure && openItems(items).length > 0;
}

async function turnFor(engine: Engine, { run, domain, outcomes }: Replayed): Promise<JudgeTurn> {
  const heard = caseOf(run, domain, outcomes);
  const { delta } = (await engine.view(run)).view;
  return {
    ...heard,
    policy: localize(domain.policy, heard.lang),
    tools: toolsIn(domain, heard.lang),
    brief: domain.judge,
    questions: openItems(hearingOf(run, domain, outcomes).items),
    changes: delta
      .filter(({ start, now }) => !jsonEqual(start, now))
      .map(({ path, start, now }) => ({ path: formatPath(path), before: start, after: now })),
  };
}

/** Asks the open questions. The event has a `problem` unless it settles them all, so the judge is never asked in a loop. */
export async function askJudge(
  engine: Engine,
  judge: Judge,
  replayed: Replayed,
  watching: Watching,
): Promise<ScoreEvent> {
  const { run, domain, outcomes } = replayed;
  const turn = await turnFor(engine, replayed);
  let move: JudgeMove;
  try {
    move = await judge({ ...watching, ...turn });
  } catch (error) {
    watching.signal?.throwIfAborted();
    move = { by: currentSettings(run).judge ?? { kind: 'function' }, scores: {}, problem: toProblem(error) };
  }
  const answers = turn.questions.flatMap(({ key, asked }) => {
    const score = own(move.scores, key);
    return score ? [[key, { ...score, asked }]] : [];
  });
  const scores = Object.fromEntries(answers);
  const event: ScoreEvent = { type: 'score', source: 'judge', ...move, scores, about: digestOf(turn) };
  const after = hearingOf({ ...run, events: [...run.events, event] }, domain, outcomes);
  if (openItems(after.items).length === 0) return event;
  return { ...event, problem: problemOf(after) ?? { code: 'judge_unreadable', name: move.by.name } };
}
