export const PRESET_IDS = [
  'openai',
  'anthropic',
  'gemini',
  'openrouter',
  'deepseek',
  'qwen',
  'groq',
  'ollama',
  'lmstudio',
  'llamacpp',
  'custom',
] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export interface Preset {
  id: PresetId;
  label: string;
  /** Empty for `custom`. */
  baseUrl: string;
  needsKey: boolean;
  headers?: Record<string, string>;
  /** Suggestions until the provider's own list has come. */
  models: string[];
  /** Whether `insufficient_quota` is a passing rate limit here, rather than a billing problem. */
  quotaPasses?: boolean;
  /** Its other hosts, where the address differs by region. */
  hosts?: RegExp;
  /** Its models whose own names start with its id, such as `openrouter/auto`. */
  prefixedModels?: RegExp;
}

const CUSTOM: Preset = { id: 'custom', label: 'Custom', baseUrl: '', needsKey: false, models: [] };

export const PRESETS: readonly Preset[] = [
  {
    id: 'openai',
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    needsKey: true,
    models: ['gpt-4o-mini', 'gpt-4o', 'gpt-4.1-mini', 'gpt-5-mini'],
  },
  {
    id: 'anthropic',
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1/',
    needsKey: true,
    headers: { 'anthropic-dangerous-direct-browser-access': 'true' },
    models: ['claude-haiku-4-5', 'claude-sonnet-4-5'],
  },
  {
    id: 'gemini',
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    needsKey: true,
    models: ['gemini-2.5-flash', 'gemini-2.5-pro'],
  },
  {
    id: 'openrouter',
    label: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
    models: ['openai/gpt-4o-mini', 'anthropic/claude-haiku-4.5', 'google/gemini-2.5-flash'],
    prefixedModels: /^openrouter\/[^/]+$/,
  },
  {
    id: 'deepseek',
    label: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    needsKey: true,
    models: ['deepseek-chat', 'deepseek-reasoner'],
  },
  {
    id: 'qwen',
    label: 'Qwen (DashScope)',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    needsKey: true,
    models: ['qwen-plus', 'qwen-flash', 'qwen-max'],
    quotaPasses: true,
    hosts: /(^dashscope[\w-]*|\.maas)\.aliyuncs\.com$/,
  },
  {
    id: 'groq',
    label: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    needsKey: true,
    models: ['openai/gpt-oss-120b', 'llama-3.3-70b-versatile'],
    prefixedModels: /^groq\/compound/,
  },
  {
    id: 'ollama',
    label: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    needsKey: false,
    models: ['qwen3', 'llama3.1'],
  },
  { id: 'lmstudio', label: 'LM Studio', baseUrl: 'http://localhost:1234/v1', needsKey: false, models: [] },
  { id: 'llamacpp', label: 'llama.cpp', baseUrl: 'http://localhost:8080/v1', needsKey: false, models: [] },
  CUSTOM,
];

export function parseHttpUrl(text: string): URL | undefined {
  try {
    const url = new URL(text);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The preset with this id, or else the one that serves this address, or else `custom`. */
export function presetOf({ baseUrl, preset: id }: { baseUrl: string; preset?: string }): Preset {
  const host = parseHttpUrl(baseUrl)?.host ?? '';
  return (
    namedPreset(id) ??
    PRESETS.find((preset) => parseHttpUrl(preset.baseUrl)?.host === host || preset.hosts?.test(host)) ??
    CUSTOM
  );
}

export function namedPreset(id: string | undefined): Preset | undefined {
  return PRESETS.find((preset) => preset.id === id && preset !== CUSTOM);
}
