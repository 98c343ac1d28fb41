// What a model's name means. With no address, its prefix chooses the provider. At an address that the user gave, it
// is that server's name for the model, slashes and all.
import { namedPreset, presetOf, type Preset } from './presets.ts';

/** Only the first part can be a preset: `openrouter/openai/gpt-4o` is OpenRouter's `openai/gpt-4o`. */
export function parseModelName(name: string): { preset?: Preset; model: string } {
  const [prefix, ...rest] = name.split('/');
  const preset = namedPreset(prefix);
  const model = rest.join('/');
  if (!preset?.baseUrl || !model) return { model: name };
  return { preset, model: preset.prefixedModels?.test(name) ? name : model };
}

/** The name to send to an address: `openai/gpt-4o` is `gpt-4o` at OpenAI's own, and stays whole at any other. */
export function nameAt(baseUrl: string, name: string): string {
  const { preset, model } = parseModelName(name);
  return preset === presetOf({ baseUrl }) ? model : name;
}
