import type { Engine } from '../core/engine/engine.ts';
import type { JsonObject } from '../core/json.ts';
import type { Run, StoredScore } from '../core/run/events.ts';
import { fullHistory } from '../core/run/history.ts';
import { isBuiltInScorer } from '../core/scorers/index.ts';
import type { Scored } from '../suites/play.ts';
import { applyScorer, type ScorerFunction, type ScorerInput } from './scorers.ts';

/** Each function under its own name, or a numbered one where that is empty or taken. */
function byName(functions: ScorerFunction[]): Map<string, ScorerFunction> {
  const named = new Map<string, ScorerFunction>();
  for (const scorer of functions) {
    const isFree = scorer.name !== '' && !isBuiltInScorer(scorer.name) && !named.has(scorer.name);
    named.set(isFree ? scorer.name : `scorer_${named.size + 1}`, scorer);
  }
  return named;
}

async function inputFor(engine: Engine, run: Run): Promise<ScorerInput> {
  const messages = fullHistory(run.events, (await engine.replay(run)).outcomes);
  const [[before], [after]] = await Promise.all([engine.read(run, 0, ['']), engine.read(run, Infinity, [''])]);
  // A function may build on a built-in scorer that the task leaves out.
  const { result } = await engine.score({ ...run, settings: { ...run.settings, scorers: undefined } });
  return { scenario: run.scenario, run, result, messages, before: before as JsonObject, after: after as JsonObject };
}

/** Stores what the task's own scorers give in the run, so that every door finds the same verdict. */
export async function withOwnScores(engine: Engine, scored: Scored, functions: ScorerFunction[]): Promise<Scored> {
  if (functions.length === 0) return scored;
  const { run, result } = scored;
  const input = result.end === 'ERROR' ? undefined : await inputFor(engine, run);
  const given: [string, StoredScore][] = [];
  for (const [name, scorer] of byName(functions)) {
    given.push([name, input ? await applyScorer(scorer, input) : { value: 'error' }]);
  }
  const event = {
    type: 'score',
    source: 'program',
    by: { kind: 'function' },
    scores: Object.fromEntries(given),
  } as const;
  return { ...scored, ...(await engine.score({ ...run, events: [...run.events, event] })) };
}
