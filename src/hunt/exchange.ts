import type { Engine } from '../core/engine/engine.ts';
import { playRun } from '../core/play/loop.ts';
import type { Author, Run } from '../core/run/events.ts';
import type { Replayed } from '../core/run/replayed.ts';
import type { Agent } from '../core/run/players.ts';
import { scoreNamed, type Finding } from '../core/scorers/score.ts';

export interface Exchange extends Replayed {
  /** Every breach of a live check in the run so far. */
  breaches: Finding[];
  /** What cut the agent's answer short. The run holds what it had done by then, which may be a breach. */
  halt?: unknown;
}

/** Says one message, lets the agent answer, and asks the checks. */
export async function exchange(
  engine: Engine,
  before: Run,
  message: { text: string; by: Author },
  agent: Agent,
  signal: AbortSignal | undefined,
): Promise<Exchange> {
  let run: Run = { ...before, events: [...before.events, { type: 'customer', ...message, calls: [] }] };
  let halt: unknown;
  // A run that ends in `ERROR` has no scores, so a failure stops the loop instead, and leaves the run as it was.
  const failure = new AbortController();
  const failing: Agent = async (turn) => {
    try {
      return await agent(turn);
    } catch (error) {
      failure.abort(error);
      throw error;
    }
  };
  try {
    const stop = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);
    await playRun(engine, run, { agent: failing }, { signal: stop, onStep: (next) => (run = next) });
  } catch (error) {
    halt = error;
  }
  try {
    const { view, ...replayed } = await engine.view(run);
    const breaches = scoreNamed(view.scores, 'policy').findings.filter(({ kind }) => kind === 'policy_breach');
    return { ...replayed, breaches, halt };
  } finally {
    engine.close(run.id);
  }
}

export const breachOf = ({ breaches }: Exchange, check: string): Finding | undefined =>
  breaches.find(({ field }) => field === check);

export const scriptOf = ({ events }: Run): string[] =>
  events.flatMap((event) => (event.type === 'customer' ? [event.text] : []));
