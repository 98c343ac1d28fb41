// The first match wins. Open models are listed under their hosted names only: a local server sets its own window.
const WINDOWS: [name: RegExp, tokens: number][] = [
  [/^gpt-3\.5-turbo/, 16_385],
  [/^(gpt-4o|chatgpt-4o|gpt-4-turbo|o1-mini|gpt-5[\d.]*-chat)/, 128_000],
  [/^gpt-4\.1/, 1_047_576],
  [/^gpt-4(-0613)?$/, 8192],
  [/^gpt-5/, 400_000],
  [/^o[134](-|$)/, 200_000],
  [/^claude-/, 200_000],
  [/^gemini-/, 1_048_576],
  [/^deepseek-(chat|reasoner)/, 128_000],
  [/^qwen-max/, 32_768],
  [/^qwen-(plus|turbo|flash)/, 131_072],
  [/^(gpt-oss-|llama-3\.[13]-)/, 131_072],
];

/** A default for a well-known model, with or without a `provider/` prefix. */
export function contextWindowOf(model: string): number | undefined {
  const name = model.slice(model.lastIndexOf('/') + 1).toLowerCase();
  return WINDOWS.find(([pattern]) => pattern.test(name))?.[1];
}
