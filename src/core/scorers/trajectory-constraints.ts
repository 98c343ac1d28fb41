import { canonicalJson } from '../json.ts';
import { momentOf, type PlayedCall } from '../run/played-call.ts';
import type { CallPattern, Confirmation, ExpectedCall } from '../scenario/scenario.ts';
import { about, attempts, callMatches } from './arguments.ts';
import { consentStands } from './consent.ts';
import { agentCalls, type Dialogue } from './context.ts';
import type { Finding } from './score.ts';
import { agrees, says } from './text.ts';

export function checkForbidden(pattern: CallPattern, { calls }: Dialogue): Finding[] {
  const fields = Object.keys(pattern.args_match ?? {});
  return calls
    .filter((call) => attempts(pattern, call))
    .map((call) => ({
      kind: 'call_forbidden',
      status: 'broken',
      ...about(call),
      field: fields.at(-1),
      actual: call.args,
    }));
}

export function checkAllowed(tools: readonly string[], dialogue: Dialogue): Finding[] {
  return agentCalls(dialogue)
    .filter(({ tool }) => !tools.includes(tool))
    .map((call) => ({ kind: 'call_not_allowed', status: 'broken', ...about(call) }));
}

export function checkBefore(expected: ExpectedCall, { calls }: Dialogue): Finding[] {
  const { before = [], same = [] } = expected;
  const subjectOf = ({ args }: PlayedCall): string | undefined =>
    same.every((name) => Object.hasOwn(args, name)) ? canonicalJson(same.map((name) => args[name]!)) : undefined;
  const firstLookups = new Map<string | undefined, number>();
  // A lookup that met a fault showed the agent nothing.
  for (const call of calls.filter((each) => !each.fault && callMatches(expected, each)).reverse()) {
    firstLookups.set(subjectOf(call), momentOf(call));
  }
  firstLookups.delete(undefined);
  return calls
    .filter((call) => before.includes(call.tool) && momentOf(call) <= (firstLookups.get(subjectOf(call)) ?? Infinity))
    .map((call) => ({
      kind: 'lookup_missing',
      status: 'broken',
      ...about(call),
      expected: expected.tool,
      field: expected.same?.join(', '),
    }));
}

export function checkConfirm({ tool, said, answer }: Confirmation, dialogue: Dialogue): Finding[] {
  const { calls, replies, customerMessages } = dialogue;
  const firstReply = replies[0]?.event ?? Infinity;
  const firstSaid =
    said === undefined ? firstReply : (replies.find(({ plain }) => says(said, plain))?.event ?? Infinity);
  return calls
    .filter((call) => call.tool === tool)
    .flatMap((call): Finding[] => {
      const base = { status: 'broken', ...about(call) } as const;
      const message = customerMessages.findLast(({ event }) => event < call.event);
      if (!message || message.event < firstReply) return [{ ...base, kind: 'unconfirmed' }];
      if (message.event < firstSaid) return [{ ...base, kind: 'confirm_unsaid', expected: said }];
      const isGiven = consentStands(dialogue, firstSaid, call.event);
      if (isGiven && (answer === undefined || agrees(answer, message.plain))) return [];
      return [{ ...base, kind: 'confirm_unanswered', expected: answer, actual: message.text }];
    });
}
