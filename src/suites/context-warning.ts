import type { Engine } from '../core/engine/engine.ts';
import { CONTEXT_WARNING_SHARE, contextTokens } from '../core/run/context-use.ts';
import { currentSettings, type Run } from '../core/run/events.ts';
import type { ContextWarning } from '../core/run/result.ts';
import { contextWindowOf } from '../players/model/context-windows.ts';

/** Set when a model's conversation has nearly filled its window. The run is left open, for scoring to close. */
export async function contextWarningOf(engine: Engine, run: Run): Promise<ContextWarning | undefined> {
  const { agent, contextWindow } = currentSettings(run);
  const window = agent.kind === 'model' ? (contextWindow ?? contextWindowOf(agent.name ?? '')) : undefined;
  if (!window) return undefined;
  // Scoring reports a run that cannot be replayed.
  const tokens = await engine.replay(run).then(contextTokens, () => 0);
  return tokens > window * CONTEXT_WARNING_SHARE ? { tokens, window } : undefined;
}
