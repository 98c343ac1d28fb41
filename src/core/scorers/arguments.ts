import { own } from '../json.ts';
import type { PlayedCall } from '../run/played-call.ts';
import type { CallPattern } from '../scenario/scenario.ts';
import { differingKeys } from '../scenario/match.ts';
import type { Finding } from './score.ts';

export function callMatches(pattern: CallPattern, call: PlayedCall): boolean {
  return call.tool === pattern.tool && differingKeys(pattern.args_match, call.args).length === 0;
}

/** The fields that tie a finding to a call. */
export function about({ event, call, tool }: PlayedCall): Pick<Finding, 'event' | 'call' | 'tool'> {
  return { event, call, tool };
}

export function argumentFindings(pattern: CallPattern, call: PlayedCall, status: Finding['status']): Finding[] {
  return differingKeys(pattern.args_match, call.args).map((field) => ({
    kind: 'argument_differs',
    status,
    ...about(call),
    field,
    expected: pattern.args_match![field],
    actual: own(call.args, field),
  }));
}

export function missingCall({ tool, args_match }: CallPattern, status: Finding['status']): Finding {
  return { kind: 'call_missing', status, tool, expected: args_match };
}
