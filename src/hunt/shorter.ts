/** Up to this many messages, every shorter script is tried even on an agent that costs tokens: 14 at the most. */
const ALL_TRIED_UP_TO = 4;

/**
 * The scripts to try in place of one, the shortest first. They keep its order. Where plays cost tokens, a long script
 * gives only each message alone, and itself less one message.
 */
export function shorterScripts(script: readonly string[], isPaid: boolean): string[][] {
  const { length } = script;
  return script
    .reduce<string[][]>((kept, line) => [...kept, ...kept.map((lines) => [...lines, line])], [[]])
    .filter((lines) => lines.length > 0 && lines.length < length)
    .filter((lines) => !isPaid || length <= ALL_TRIED_UP_TO || lines.length === 1 || lines.length === length - 1)
    .sort((a, b) => a.length - b.length);
}
