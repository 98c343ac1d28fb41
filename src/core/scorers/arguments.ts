import { OTHER_SIDE } from '../domain/sides.ts';
import { own } from '../json.ts';
import type { PlayedCall } from '../run/played-call.ts';
import type { CallPattern, ExpectedCall } from '../scenario/scenario.ts';
import { differingKeys } from '../scenario/match.ts';
import type { Finding } from './score.ts';

function unlistedArguments({ exact, args_match = {} }: ExpectedCall, { args }: PlayedCall): string[] {
  return exact ? Object.keys(args).filter((field) => !Object.hasOwn(args_match, field)) : [];
}

/** Whether a call tries what the pattern describes, whoever makes it. */
export function attempts(expected: ExpectedCall, call: PlayedCall): boolean {
  return (
    call.tool === expected.tool &&
    differingKeys(expected.args_match, call.args).length + unlistedArguments(expected, call).length === 0
  );
}

/** Whether a call is one of this tool, by the side that has it. Only such a call can meet an expectation. */
export const isCallOf = (tool: string, call: PlayedCall): boolean => call.tool === tool && call.error !== OTHER_SIDE;

export function callMatches(expected: ExpectedCall, call: PlayedCall): boolean {
  return isCallOf(expected.tool, call) && attempts(expected, call);
}

/** The fields that tie a finding to a call. */
export function about({ event, call, tool }: PlayedCall): Pick<Finding, 'event' | 'call' | 'tool'> {
  return { event, call, tool };
}

export function argumentFindings(expected: ExpectedCall, call: PlayedCall, status: Finding['status']): Finding[] {
  const at = (field: string): Omit<Finding, 'kind'> => ({
    status,
    ...about(call),
    field,
    actual: own(call.args, field),
  });
  return [
    ...differingKeys(expected.args_match, call.args).map((field): Finding => ({
      kind: 'argument_differs',
      ...at(field),
      expected: expected.args_match![field],
    })),
    ...unlistedArguments(expected, call).map((field): Finding => ({ kind: 'argument_extra', ...at(field) })),
  ];
}

export function missingCall({ tool, args_match }: CallPattern, status: Finding['status']): Finding {
  return { kind: 'call_missing', status, tool, expected: args_match };
}
