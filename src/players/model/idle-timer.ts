interface Place {
  origin: string;
  startedAt: number;
  heardAt: number;
  /** The requests that the server may answer first. Absent once this one has its own answer. */
  rivals?: Place[];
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
 * one that has no answer yet is taken to be in a queue for as long as one that was sent before it, or at about the
 * same time, is being answered.
 */
export function startIdleTimer(baseUrl: string, limitMs: number, onSilence: () => void): IdleTimer {
  const { origin } = new URL(baseUrl);
  const rivals = [...places].filter((place) => place.origin === origin);
  const own: Place = { origin, startedAt: Date.now(), heardAt: 0, rivals };
  for (const rival of rivals) if (own.startedAt - rival.startedAt < limitMs) rival.rivals?.push(own);
  let timer = setTimeout(check, limitMs);
  places.add(own);

  function check(): void {
    const left = Math.max(...[own, ...(own.rivals ?? [])].map(({ heardAt }) => heardAt)) + limitMs - Date.now();
    if (left > 0) timer = setTimeout(check, left);
    else onSilence();
  }

  return {
    heard() {
      own.heardAt = Date.now();
      own.rivals = undefined;
    },
    hurry(ms) {
      limitMs = Math.min(limitMs, ms);
      clearTimeout(timer);
      timer = setTimeout(check, limitMs);
    },
    stop() {
      clearTimeout(timer);
      places.delete(own);
      own.rivals = undefined;
    },
  };
}
