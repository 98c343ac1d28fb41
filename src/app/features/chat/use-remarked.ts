import { useState } from 'react';
import { isMessage } from '../../../core/run/events.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/**
 * The message that a run shows when it is opened, or has played itself out: its first note, or else its first break.
 * It stays until the reader moves, so that pinning a note takes nobody away from where they are.
 */
export function useRemarked({ run, view }: Shown, breaksAt: (event: number) => boolean): number | undefined {
  const session = useSession();
  const selection = useSessionState((state) => state.selection);
  const isDriven = useSessionState(({ driving }) => driving !== undefined);
  const isAtRest = !isDriven && view.step >= run.events.length;
  const find = (): number | undefined =>
    [
      run.events.findIndex((event) => isMessage(event) && event.note),
      run.events.findIndex((event, index) => isMessage(event) && breaksAt(index)),
    ].find((index) => index >= 0);

  const moment = [view.step, view.end, isAtRest, selection];
  const [last, setLast] = useState(() => ({ moment, event: isAtRest ? find() : undefined }));
  if (moment.every((part, index) => part === last.moment[index])) return last.event;
  const playedItself = !!view.end && session.state.settings.customer.kind !== 'person';
  const event = isAtRest && playedItself ? find() : undefined;
  setLast({ moment, event });
  return event;
}
