// Web Storage throws where it is blocked or full. What is kept here is a convenience, so the page goes on without it.

type Area = 'localStorage' | 'sessionStorage';

export function recall<Value>(key: string, area: Area = 'localStorage'): Value | undefined {
  try {
    return (JSON.parse(window[area].getItem(`rehearsal.${key}`) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. It gives false where nothing could be stored. */
export function remember(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    if (value === undefined) window[area].removeItem(`rehearsal.${key}`);
    else window[area].setItem(`rehearsal.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
