// The only model names that are built in. They stand in until the provider's own list has come.
import type { PresetId } from './presets.ts';

export const SUGGESTED_MODELS: Partial<Record<PresetId, string[]>> = {
  openai: ['gpt-4o-mini', 'gpt-5.4-mini'],
  anthropic: ['claude-haiku-4-5'],
  gemini: ['gemini-3.5-flash-lite', 'gemini-3.8-flash'],
  openrouter: ['openai/gpt-4o-mini', 'anthropic/claude-haiku-4.5'],
  deepseek: ['deepseek-flash', 'deepseek-v4-pro'],
  qwen: ['qwen-plus', 'qwen-flash'],
  groq: ['openai/gpt-oss-120b'],
  ollama: ['qwen3'],
};

/** The simulator and the judge, where none is named. */
export const DEFAULT_HELPER_MODEL = 'gpt-4o-mini';

/** Context windows of the suggestions whose provider reports none. */
const WINDOWS = new Map([
  ['gpt-4o', 128_000],
  ['gpt-4o-mini', 128_000],
]);

/** With or without a `provider/` prefix. */
export function suggestedWindow(model: string): number | undefined {
  return WINDOWS.get(model.slice(model.lastIndexOf('/') + 1).toLowerCase());
}
