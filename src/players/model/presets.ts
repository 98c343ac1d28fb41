import { SUGGESTED_MODELS } from './suggestions.ts';

/** OpenAI's Responses API, and Chat Completions. */
export const APIS = ['responses', 'chat'] as const;
export type Api = (typeof APIS)[number];

export type PresetId =
  | 'openai'
  | 'azure'
  | 'anthropic'
  | 'gemini'
  | 'openrouter'
  | 'deepseek'
  | 'qwen'
  | 'groq'
  | 'ollama'
  | 'lmstudio'
  | 'llamacpp'
  | 'vllm'
  | 'custom';

export interface Preset {
  id: PresetId;
  label: string;
  /** Empty where each user has an address of their own. */
  baseUrl: string;
  /** The form of such an address. */
  addressHint?: string;
  /** What is spoken at its own address, unless another is chosen. Without it, Chat Completions. */
  api?: Api;
  needsKey: boolean;
  headers?: Record<string, string>;
  /** A header that also takes the key. */
  keyHeader?: string;
  /** The headers of a request for its models, where the usual ones will not do. */
  listHeaders?: (key: string) => Record<string, string>;
  /** A model is named by the user's own deployment, which the provider does not list. */
  deployments?: boolean;
  /** Suggestions until the provider's own list has come. */
  models: string[];
  /** Whether `insufficient_quota` is a passing rate limit here, rather than a billing problem. */
  quotaPasses?: boolean;
  /** Its other hosts, where the address differs by region. */
  hosts?: RegExp;
  /** Its models whose own names start with its id, such as `openrouter/auto`. */
  prefixedModels?: RegExp;
}

const PROVIDERS: Omit<Preset, 'models'>[] = [
  {
    id: 'openai',
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    api: 'responses',
    needsKey: true,
  },
  {
    id: 'azure',
    label: 'Azure OpenAI',
    baseUrl: '',
    addressHint: 'https://RESOURCE.openai.azure.com/openai/v1',
    needsKey: true,
    keyHeader: 'api-key',
    deployments: true,
    hosts: /\.(openai|cognitiveservices|services\.ai)\.azure\.com$/,
  },
  {
    id: 'anthropic',
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1/',
    needsKey: true,
    headers: { 'anthropic-dangerous-direct-browser-access': 'true' },
    listHeaders: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
  },
  {
    id: 'gemini',
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    needsKey: true,
  },
  {
    id: 'openrouter',
    label: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
    prefixedModels: /^openrouter\/[^/]+$/,
  },
  {
    id: 'deepseek',
    label: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    needsKey: true,
  },
  {
    id: 'qwen',
    label: 'Qwen (DashScope)',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    needsKey: true,
    quotaPasses: true,
    hosts: /(^dashscope[\w-]*|\.maas)\.aliyuncs\.com$/,
  },
  {
    id: 'groq',
    label: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    needsKey: true,
    prefixedModels: /^groq\/compound/,
  },
  {
    id: 'ollama',
    label: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    needsKey: false,
  },
  { id: 'lmstudio', label: 'LM Studio', baseUrl: 'http://localhost:1234/v1', needsKey: false },
  { id: 'llamacpp', label: 'llama.cpp', baseUrl: 'http://localhost:8080/v1', needsKey: false },
  { id: 'vllm', label: 'vLLM', baseUrl: 'http://localhost:8000/v1', needsKey: false },
];

const CUSTOM: Preset = { id: 'custom', label: 'Custom', baseUrl: '', needsKey: false, models: [] };

export const PRESETS: readonly Preset[] = [
  ...PROVIDERS.map((preset) => ({ ...preset, models: SUGGESTED_MODELS[preset.id] ?? [] })),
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

/** What is spoken at an address, unless another API is chosen. A proxy's preset has no say. */
export function defaultApi(baseUrl: string): Api {
  if (/\/responses\/*$/.test(parseHttpUrl(baseUrl)?.pathname ?? '')) return 'responses';
  return presetOf({ baseUrl }).api ?? 'chat';
}
