import type { RunSettings } from '../../../core/run/events.ts';

const OVERRIDES = ['prompt', 'persona', 'maxTurns', 'temperature', 'reasoningEffort', 'contextWindow'] as const;

/** The names of the settings that take the place of the scenario's and the domain's own. */
export const overridden = (settings: RunSettings): (typeof OVERRIDES)[number][] =>
  OVERRIDES.filter((name) => settings[name] !== undefined);
