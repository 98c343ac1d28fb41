import { startTransition, useEffect, useState } from 'react';

/** A value that is costly to draw. It follows in the background, and changes at most once in `ms`. */
export function usePaced<Value>(value: Value, ms: number): Value {
  const [shown, setShown] = useState({ value, at: -Infinity });
  useEffect(() => {
    if (value === shown.value) return;
    const follow = (): void => startTransition(() => setShown({ value, at: performance.now() }));
    const timer = setTimeout(follow, Math.max(0, shown.at + ms - performance.now()));
    return () => clearTimeout(timer);
  }, [value, ms, shown]);
  return shown.value;
}
