/** Remembers the values that were asked for last: at least half its capacity of them. */
export class Cache<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: string, make: () => Value): Value {
    if (this.recent.has(key)) return this.recent.get(key) as Value;
    const value = this.older.has(key) ? (this.older.get(key) as Value) : make();
    if (this.recent.size >= this.capacity / 2) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(key, value);
    return value;
  }
}

/** A value that is made when it is first asked for. */
export function lazily<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}
