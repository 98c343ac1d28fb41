import { parseArguments } from '../domain/arguments.ts';
import type { Call } from '../domain/call.ts';
import { jsonEqual } from '../json.ts';
import { isMessage, withMarker, type MessageEvent, type Run } from './events.ts';

export interface NumberedMessage {
  index: number;
  event: MessageEvent;
}

export function messagesOf(run: Run): NumberedMessage[] {
  return run.events.flatMap((event, index) => (isMessage(event) ? [{ index, event }] : []));
}

export function sameCall(a: Call | undefined, b: Call | undefined): boolean {
  return (
    !!a && !!b && a.tool === b.tool && jsonEqual(parseArguments(a.args) ?? a.args, parseArguments(b.args) ?? b.args)
  );
}

function sameMessage(a: MessageEvent | undefined, b: MessageEvent | undefined): boolean {
  if (!a || a.type !== b?.type) return false;
  const said = (message: MessageEvent): string => (message.type === 'customer' ? withMarker(message) : message.text);
  return (
    said(a) === said(b) &&
    a.calls.length === b.calls.length &&
    a.calls.every((call, index) => sameCall(call, b.calls[index]))
  );
}

/** How many messages two runs share before they part, whoever wrote them. It is absent if they never do. */
export function partingPoint(a: NumberedMessage[], b: NumberedMessage[]): number | undefined {
  const position = (a.length > b.length ? a : b).findIndex(
    (_, index) => !sameMessage(a[index]?.event, b[index]?.event),
  );
  return position < 0 ? undefined : position;
}
