const LONGEST = 60;

/** The longest clause of some text that the customer also said: any good agent would keep that. */
export function gist(text: string, said: string): string | undefined {
  const heard = said.toLowerCase();
  return text
    .split(/[,;，。；、]|\.(?:\s|$)/)
    .map((clause) => clause.trim())
    .filter((clause) => clause.length > 1 && clause.length <= LONGEST)
    .sort((a, b) => b.length - a.length)
    .find((clause) => heard.includes(clause.toLowerCase()));
}

/** Whether a value is in someone's own words, as opposed to an id, a date or a code. */
export function isFreeText(value: string): boolean {
  return /\s|[^\x20-\x7e]/.test(value);
}
