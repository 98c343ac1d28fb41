import type { ConnectionFor } from '../players/cast.ts';
import { parseModelName, PRESETS } from '../players/model/presets.ts';
import { createThrottle } from '../players/model/throttle.ts';

const fromEnvironment = (name: string): string | undefined => globalThis.process?.env[name] || undefined;

/** The endpoint that `OPENAI_API_KEY` was given for. */
export const defaultBaseUrl = (): string => fromEnvironment('OPENAI_BASE_URL') ?? PRESETS[0]!.baseUrl;

/**
 * `anthropic/…` goes to that provider with `ANTHROPIC_API_KEY`. A bare name and `openai/…` go to `baseUrl`, with
 * `apiKey` or `OPENAI_API_KEY`. So no key reaches a provider that it was not given for.
 */
export function connectionsByName({
  baseUrl,
  apiKey,
  model: main,
}: {
  baseUrl?: string;
  apiKey?: string;
  model?: string;
}): ConnectionFor {
  const throttle = createThrottle();
  const home = baseUrl === undefined ? (parseModelName(main ?? '').preset?.id ?? 'openai') : 'openai';
  return (_, name) => {
    const { preset = PRESETS[0]!, model } = parseModelName(name);
    const isHome = preset.id === home;
    const key = (isHome ? apiKey : undefined) ?? fromEnvironment(`${preset.id.toUpperCase()}_API_KEY`);
    const ownUrl = preset.id === 'openai' ? defaultBaseUrl() : preset.baseUrl;
    return { baseUrl: (isHome ? baseUrl : undefined) ?? ownUrl, apiKey: key, model, throttle };
  };
}
