// Web Storage throws where it is blocked or full. What is kept here is a convenience, so the page goes on without it.

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'rehearsal.';

export function recall<Value>(key: string, area: Area = 'localStorage'): Value | undefined {
  try {
    return (JSON.parse(window[area].getItem(PREFIX + key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. It gives false where nothing could be stored. */
export function remember(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Tells of each key that another tab writes or forgets. */
export function onChangeElsewhere(listener: (key: string) => void, signal?: AbortSignal): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)), { signal });
}
