import { expect, test } from 'vitest';
import { LANGS } from '../../core/lang.ts';
import { PROVIDER_CODES } from '../../core/problem.ts';
import { presetHints } from '../../messages/page/preset-hints.ts';
import { providerMessages } from '../../messages/providers.ts';
import { toEndpoint } from './connection.ts';
import { suggestedWindow } from './suggestions.ts';
import { parseModelName } from './names.ts';
import { presetOf, PRESETS } from './presets.ts';

test('finds a preset by its id, or else by its address', () => {
  for (const preset of PRESETS) expect(presetOf({ baseUrl: preset.addressHint ?? preset.baseUrl })).toBe(preset);
  expect(presetOf({ baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1' }).id).toBe('qwen');
  expect(presetOf({ baseUrl: 'https://api.openai.com.example/v1' }).id).toBe('custom');
  expect(presetOf({ baseUrl: 'https://proxy.example', preset: 'anthropic' }).id).toBe('anthropic');
  expect(presetOf({ baseUrl: 'https://api.anthropic.com/v1', preset: 'custom' }).id).toBe('anthropic');
});

test.each([
  ['openai/gpt-4o-mini', 'openai', 'gpt-4o-mini'],
  ['openrouter/openai/gpt-4o', 'openrouter', 'openai/gpt-4o'],
  ['openrouter/auto', 'openrouter', 'openrouter/auto'],
  ['meta-llama/llama-3', undefined, 'meta-llama/llama-3'],
  ['openai', undefined, 'openai'],
])('parses %s', (name, id, model) => {
  const parsed = parseModelName(name);
  expect([parsed.preset?.id, parsed.model]).toEqual([id, model]);
});

test.each([
  ['https://api.openai.com/v1', 'openai/gpt-4o', 'gpt-4o'],
  ['https://openrouter.ai/api/v1', 'openai/gpt-4o', 'openai/gpt-4o'],
  ['https://openrouter.ai/api/v1', 'openrouter/openai/gpt-4o', 'openai/gpt-4o'],
  ['https://api.groq.com/openai/v1', 'groq/compound', 'groq/compound'],
  ['http://localhost:8000/v1', 'openai/gpt-oss-20b', 'openai/gpt-oss-20b'],
])('at %s, whatever preset was chosen, %s is sent as %s', (baseUrl, model, sent) => {
  expect(toEndpoint({ baseUrl, model, preset: 'openai', apiKey: 'key' }).model).toBe(sent);
});

test('knows the context windows of well-known models only', () => {
  const names = ['gpt-4o-mini', 'openai/GPT-4o', 'llama3.1:8b'];
  expect(names.map(suggestedWindow)).toEqual([128_000, 128_000, undefined]);
});

test.each(LANGS)(
  'in %s, each failure names the model and quotes the provider, and hints are for real presets',
  (lang) => {
    for (const code of PROVIDER_CODES) {
      expect(providerMessages[lang][code]({ code, name: 'gpt-x', detail: 'their words' })).toMatch(
        /gpt-x.*their words$/,
      );
      expect(providerMessages[lang][code]({ code })).not.toContain('undefined');
    }
    expect(Object.keys(presetHints[lang])).toEqual(Object.keys(presetHints.en));
    expect(PRESETS.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(presetHints[lang])));
  },
);
