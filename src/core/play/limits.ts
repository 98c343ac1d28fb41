import { LIMITS } from '../limits.ts';
import { isMessage, type EndEvent } from '../run/events.ts';
import type { Replayed } from '../run/replayed.ts';

/** How many messages in a row the customer may fill with calls. */
const CUSTOMER_CALL_MESSAGES = 20;

/** Whether the steps or the failed calls of both sides have reached the domain's limits, with `more` steps to come. */
export function reachesRunLimits({ run, domain, outcomes }: Replayed, more = 0): boolean {
  const { runLimits } = domain.conventions;
  if (!runLimits) return false;
  // A greeting is no step.
  const messages = run.events.filter(isMessage).filter(({ type }, index) => index > 0 || type === 'customer');
  const steps = messages.length + outcomes.filter(({ calls }) => calls.length > 0).length + more;
  const failed = outcomes.flatMap(({ calls }) => calls).filter(({ error }) => error);
  return steps >= runLimits.steps || failed.length >= runLimits.failedCalls;
}

function isTalkedOut({ run, domain, flow }: Replayed): boolean {
  const { agentMessages, runLimits } = domain.conventions;
  if (flow.next === 'agent')
    return ((agentMessages.per === 'run' ? flow : flow.exchange)?.agentMessages ?? 0) >= agentMessages.limit;
  const messages = run.events.filter(isMessage);
  const lastOther = messages.findLastIndex(({ type, calls }) => type === 'agent' || calls.length === 0);
  return !runLimits && messages.length - 1 - lastOther >= CUSTOMER_CALL_MESSAGES;
}

/** The end of a live run that may not go on. */
export function endAtLimit(replayed: Replayed): EndEvent | undefined {
  if (replayed.run.events.length >= LIMITS.messages)
    return { type: 'end', end: 'EXHAUSTED', problem: { code: 'too_many_events' } };
  return isTalkedOut(replayed) || reachesRunLimits(replayed) ? { type: 'end', end: 'EXHAUSTED' } : undefined;
}
