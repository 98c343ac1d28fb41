import { PLACEHOLDER, type LiveCheck } from '../../domain/checks.ts';
import { asText, grouped, own, type Json, type JsonObject } from '../../json.ts';
import type { PlayedCall } from '../../run/played-call.ts';
import { about } from '../arguments.ts';
import type { Finding } from '../score.ts';

/** Where a check was broken, and the values for its sentence. */
export interface Breach extends Pick<Finding, 'event' | 'call' | 'tool' | 'quote'> {
  values: JsonObject;
}

const LONGEST_VALUE = 160;

export function breachBy(call: PlayedCall, values: JsonObject = {}): Breach {
  return { ...about(call), values: { tool: call.tool, ...call.args, ...values } };
}

function shown(name: string, value: Json | undefined): string {
  if (typeof value === 'number' && !/(?:^|_)id$|Id$/.test(name)) return grouped(value);
  const text = asText(value ?? '?');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function findingOf({ id, rule, breach }: LiveCheck, { values, ...place }: Breach): Finding {
  const fill = (text: string): string => text.replace(PLACEHOLDER, (_, name: string) => shown(name, own(values, name)));
  const actual =
    typeof breach === 'object'
      ? Object.fromEntries(Object.entries(breach).map(([lang, text]) => [lang, fill(text)]))
      : breach && fill(breach);
  return { kind: 'policy_breach', status: 'broken', field: id, ...place, actual: actual || rule };
}
