import type { ReactNode } from 'react';
import type { CallPlace } from '../../../core/run/played-call.ts';

/** The step that a call was made at, as the timeline and the checks count. A step's second call is "5.2". */
export function CallNumber({ event, call }: CallPlace): ReactNode {
  return <b className="call-number">{call === 0 ? event + 1 : `${event + 1}.${call + 1}`}</b>;
}
