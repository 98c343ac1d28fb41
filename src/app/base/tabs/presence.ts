/** Tells whether the tab that took a token is still there, however it may have gone. */
export interface Presence {
  /** Holds a token until the function that this gives is called, or the tab ends. */
  hold(token: string): Promise<() => void>;
  isHeld(token: string): Promise<boolean>;
}

const nameOf = (token: string): string => `rehearsal.claim.${token}`;

function presenceByLocks(locks: LockManager): Presence {
  return {
    hold: (token) =>
      new Promise((held, failed) => {
        locks.request(nameOf(token), () => new Promise<void>((release) => held(release))).catch(failed);
      }),
    isHeld: (token) => locks.request(nameOf(token), { mode: 'shared', ifAvailable: true }, (lock) => lock === null),
  };
}

/** The holder answers when it is called. Unlike a heartbeat's timer, that is not slowed in a background tab. */
export function presenceByRollCall(patienceMs = 1500): Presence {
  return {
    async hold(token) {
      const channel = new BroadcastChannel(nameOf(token));
      channel.onmessage = ({ data }) => data === 'there?' && channel.postMessage('here');
      return () => channel.close();
    },
    isHeld(token) {
      const channel = new BroadcastChannel(nameOf(token));
      return new Promise<boolean>((resolve) => {
        setTimeout(resolve, patienceMs, false);
        channel.onmessage = ({ data }) => data === 'here' && resolve(true);
        channel.postMessage('there?');
      }).finally(() => channel.close());
    },
  };
}

/** A plain-http page has no Web Locks, and one whose storage is blocked is refused them. */
export function presenceWith(locks: LockManager | undefined): Presence {
  const rollCall = presenceByRollCall();
  if (!locks) return rollCall;
  const byLocks = presenceByLocks(locks);
  return {
    hold: (token) => byLocks.hold(token).catch(() => rollCall.hold(token)),
    isHeld: (token) => byLocks.isHeld(token).catch(() => rollCall.isHeld(token)),
  };
}
