import type { Json } from '../json.ts';

const LOOKUPS_BEFORE_ALL = 8;

/** A table as it was seeded. Rows are read one at a time until something needs them all: a verdict needs only a few. */
export class SeededTable {
  private readonly read: (onlyKey?: string) => Map<string, Json>;
  private readonly looked = new Map<string, Json | undefined>();
  private whole: ReadonlyMap<string, Json> | undefined;

  constructor(read: (onlyKey?: string) => Map<string, Json>) {
    this.read = read;
  }

  get(key: string): Json | undefined {
    if (this.whole || this.looked.size > LOOKUPS_BEFORE_ALL) return this.all().get(key);
    if (!this.looked.has(key)) this.looked.set(key, this.read(key).get(key));
    return this.looked.get(key);
  }

  /** In the order in which they were stored. */
  all(): ReadonlyMap<string, Json> {
    return (this.whole ??= this.read());
  }
}
