interface Place {
  origin: string;
  heardAt: number;
}

export interface IdleTimer {
  /** Bytes have come. */
  heard(): void;
  /** Lowers the limit from here on. */
  hurry(ms: number): void;
  stop(): void;
}

/** The requests that are under way. */
const places = new Set<Place>();

/**
 * Calls `onSilence` when a request has heard nothing for too long. A local server answers a few requests at a time, so
 * one that has no answer yet is taken to be in a queue for as long as an earlier one at its server is being answered.
 */
export function startIdleTimer(baseUrl: string, limitMs: number, onSilence: () => void): IdleTimer {
  const own = { origin: new URL(baseUrl).origin, heardAt: 0 };
  let ahead = [...places].filter(({ origin }) => origin === own.origin);
  let timer = setTimeout(check, limitMs);
  places.add(own);

  function check(): void {
    const left = Math.max(own.heardAt, ...ahead.map(({ heardAt }) => heardAt)) + limitMs - Date.now();
    if (left > 0) timer = setTimeout(check, left);
    else onSilence();
  }

  return {
    heard() {
      own.heardAt = Date.now();
      ahead = [];
    },
    hurry(ms) {
      limitMs = Math.min(limitMs, ms);
      clearTimeout(timer);
      timer = setTimeout(check, limitMs);
    },
    stop() {
      clearTimeout(timer);
      places.delete(own);
    },
  };
}
