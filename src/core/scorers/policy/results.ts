import { tryParseJson, type Json } from '../../json.ts';
import type { PlayedCall } from '../../run/played-call.ts';

/** What a call returned: in the replay and, since that is what its agent saw, in the log that it came from. */
export function resultsOf({ result, recorded = result }: PlayedCall): Json[] {
  return [...new Set([result, recorded])].map((text) => tryParseJson(text) ?? text);
}

/** A value and everything in it, each with its key. A log's result can be nested too deep for recursion. */
export function entriesIn(value: Json): [key: string, value: Json][] {
  const entries: [string, Json][] = [['', value]];
  for (const [, each] of entries) {
    if (typeof each === 'object' && each) for (const entry of Object.entries(each)) entries.push(entry);
  }
  return entries;
}
