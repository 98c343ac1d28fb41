import type { Engine } from '../core/engine/engine.ts';
import { CONTEXT_WARNING_SHARE, contextTokens } from '../core/run/context-use.ts';
import { currentSettings, type Run } from '../core/run/events.ts';
import type { Replayed } from '../core/run/replayed.ts';
import type { ContextWarning } from '../core/scorers/result.ts';
import { suggestedWindow } from '../players/model/suggestions.ts';

/** The window that the server reported with this model's last reply, or else the one that is built in. */
export function reportedWindow({ events }: Run, model: string | undefined): number | undefined {
  const last = events.findLast((event) => event.type === 'agent' && event.by.name === model);
  return (last?.type === 'agent' && last.window) || suggestedWindow(model ?? '');
}

/** The window that the user set comes first. */
function windowOf(run: Run): number | undefined {
  const { agent, contextWindow } = currentSettings(run);
  return agent.kind === 'model' ? (contextWindow ?? reportedWindow(run, agent.name)) : undefined;
}

/** Set when a model's conversation has nearly filled its window. */
export function contextWarning(replayed: Omit<Replayed, 'flow'>): ContextWarning | undefined {
  const window = windowOf(replayed.run);
  const tokens = window ? contextTokens(replayed) : 0;
  return window && tokens > window * CONTEXT_WARNING_SHARE ? { tokens, window } : undefined;
}

/** The run is left open, for scoring to close, and to report one that cannot be replayed. */
export async function contextWarningOf(engine: Engine, run: Run): Promise<ContextWarning | undefined> {
  return windowOf(run) ? engine.replay(run).then(contextWarning, () => undefined) : undefined;
}
