import type { Engine } from '../core/engine/engine.ts';
import { CONTEXT_WARNING_SHARE, contextTokens } from '../core/run/context-use.ts';
import { currentSettings, type Run } from '../core/run/events.ts';
import type { Replayed } from '../core/run/replayed.ts';
import type { ContextWarning } from '../core/scorers/result.ts';
import { contextWindowOf } from '../players/model/context-windows.ts';

function windowOf(run: Run): number | undefined {
  const { agent, contextWindow } = currentSettings(run);
  return agent.kind === 'model' ? (contextWindow ?? contextWindowOf(agent.name ?? '')) : undefined;
}

/** Set when a model's conversation has nearly filled its window. */
export function contextWarning(replayed: Replayed): ContextWarning | undefined {
  const window = windowOf(replayed.run);
  const tokens = window ? contextTokens(replayed) : 0;
  return window && tokens > window * CONTEXT_WARNING_SHARE ? { tokens, window } : undefined;
}

/** The run is left open, for scoring to close, and to report one that cannot be replayed. */
export async function contextWarningOf(engine: Engine, run: Run): Promise<ContextWarning | undefined> {
  return windowOf(run) ? engine.replay(run).then(contextWarning, () => undefined) : undefined;
}
