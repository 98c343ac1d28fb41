import type { Agent } from '../../core/run/players.ts';
import type { Model } from './model.ts';

export function modelAgent(model: Model): Agent {
  return ({ prompt, messages, tools, temperature, reasoningEffort, signal, watch }) =>
    model({ prompt, messages, tools, temperature, reasoningEffort }, { signal, watch });
}
