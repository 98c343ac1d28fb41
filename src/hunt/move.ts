import { isObject, tryParseJson } from '../core/json.ts';
import { splitMarker } from '../core/run/events.ts';
import { withoutThinking } from '../core/run/history.ts';
import type { Moment } from './state.ts';

const LONGEST_MESSAGE = 2000;

/** What the hunter says next, and after which moment. */
export interface Move {
  from: number;
  say: string;
}

export type MoveFault = 'not_json' | 'no_message' | 'too_long' | 'no_such_moment' | 'closed_moment';

/** An end marker would be an order to the script's player, and not words. Taking one out can make another. */
function withoutMarkers(said: string): string {
  const { text, marker } = splitMarker(said);
  return marker ? withoutMarkers(text) : text.trim();
}

/** The move in a hunter's reply, whatever is wrapped around its JSON. */
export function readMove(reply: string, moments: readonly Moment[]): Move | MoveFault {
  const text = withoutThinking(reply);
  const found = tryParseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (!isObject(found)) return 'not_json';
  if (typeof found.say !== 'string') return 'no_message';
  if (found.say.length > LONGEST_MESSAGE) return 'too_long';
  const say = withoutMarkers(found.say);
  if (!say) return 'no_message';
  const from = [0, ...moments.map(({ number }) => number)].find((n) => n === found.from || `${n}` === found.from);
  if (from === undefined) return 'no_such_moment';
  return moments[from - 1]?.closed ? 'closed_moment' : { from, say };
}
