/** Ollama lists `qwen3` as `qwen3:latest`, and Anthropic lists an alias under its date. */
const ALIAS_ENDING = /(:latest|-\d{8})$/;

export function isListed(model: string, names: readonly string[]): boolean {
  return names.some((name) => name === model || name.replace(ALIAS_ENDING, '') === model);
}

/** The first candidate that is listed, or else the only model there is. It is empty when the user has to choose. */
export function listedDefault(candidates: readonly string[], names: readonly string[]): string {
  return candidates.find((model) => isListed(model, names)) ?? (names.length === 1 ? names[0]! : '');
}
