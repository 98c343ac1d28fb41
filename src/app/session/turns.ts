import { maxTurnsOf } from '../../core/run/settings.ts';
import type { Shown, SessionState } from './state.ts';

/** The most turns that the open run may have, with its next settings. */
export function turnLimit({ run, domain }: Shown, { settings }: Pick<SessionState, 'settings'>): number {
  return maxTurnsOf({ ...run, settings, events: [] }, domain);
}

/** Whether the end is one that a person can take back by typing: it was not the conversation's own. */
export function canGoOn({ run, flow }: Shown): boolean {
  const stored = run.events.findLast((event) => event.type === 'end');
  return !flow.end || (flow.end === stored?.end && (flow.end === 'ENDED' || flow.end === 'EXHAUSTED'));
}
