import { isMessage, type Run } from './events.ts';

/** Takes back an end that was stored, such as an error, so that the run can go on. */
export function reopen(run: Run): Run {
  const events = run.events
    .filter((event) => event.type !== 'end' && event.type !== 'score')
    .map((event) =>
      isMessage(event) && event.calls.some((call) => call.timedOut)
        ? { ...event, calls: event.calls.map(({ timedOut, ...call }) => call) }
        : event,
    );
  return { ...run, events, claimedHash: undefined };
}
