import type { Conventions } from '../domain/conventions.ts';
import type { End, Marker } from '../domain/ends.ts';
import type { Problem } from '../problem.ts';
import type { AgentEvent, CustomerEvent, EndEvent } from './events.ts';

/** Where a conversation stands. Live runs and logs are both read by the functions below. */
export interface Flow {
  /** Whose move it is. `closing` is the agent's last message after a terminal call. Absent once it has ended. */
  next?: 'customer' | 'agent' | 'closing';
  end?: End;
  problem?: Problem;
  turns: number;
  agentMessages: number;
  /** The exchange under way. */
  exchange?: { counted: boolean; answered: boolean; agentMessages: number; marker?: Marker };
}

export const FIRST_FLOW: Flow = { next: 'customer', turns: 0, agentMessages: 0 };

export function ended({ turns, agentMessages }: Flow, end: End, problem?: Problem): Flow {
  return { turns, agentMessages, end, ...(problem && { problem }) };
}

/** The end that is already decided, and waits only for the agent's last words. */
export function comingEnd(flow: Flow, conventions: Conventions): End | undefined {
  return flow.next === 'closing' ? conventions.terminalEnd : flow.exchange?.marker;
}

export function afterCustomer(flow: Flow, event: CustomerEvent, conventions: Conventions): Flow {
  if (event.calls.length > 0) return { ...flow, next: 'customer' };
  const marker = event.marker && conventions.markers.includes(event.marker) ? event.marker : undefined;
  if (marker && (conventions.closing === 'at-once' || event.text === '')) return ended(flow, marker);
  const exchange = { counted: !marker, answered: false, agentMessages: 0, marker };
  return { ...flow, next: 'agent', turns: flow.turns + Number(exchange.counted), exchange };
}

export function afterAgent(before: Flow, event: AgentEvent, handedOver: boolean, conventions: Conventions): Flow {
  const flow: Flow = { next: before.next, turns: before.turns, agentMessages: before.agentMessages + 1 };
  if (flow.next === 'closing') return ended(flow, conventions.terminalEnd);
  const calls = event.calls.length > 0;
  // A log may open with the agent's greeting, which belongs to no turn.
  const { counted, answered, agentMessages, marker } = before.exchange ?? {
    counted: true,
    answered: true,
    agentMessages: 0,
  };
  flow.turns += Number(calls && !counted);
  flow.exchange = {
    counted: counted || calls,
    answered: answered || calls || event.text.trim() !== '',
    agentMessages: agentMessages + 1,
    marker,
  };
  if (handedOver && conventions.closing === 'at-once') return ended(flow, conventions.terminalEnd);
  flow.next = handedOver ? 'closing' : calls ? 'agent' : 'customer';
  if (flow.next !== 'customer') return flow;
  if (marker) return ended(flow, marker);
  return flow.exchange.answered || conventions.silentTurn !== 'DEAD' ? flow : ended(flow, 'DEAD');
}

export function afterEnd(flow: Flow, event: EndEvent, conventions: Conventions): Flow {
  if (event.end !== 'ENDED') return ended(flow, event.end, event.problem);
  return ended(flow, comingEnd(flow, conventions) ?? conventions.unfinishedLog);
}
