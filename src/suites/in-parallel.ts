/** How often work that waits looks whether its limits have been raised. */
const RECHECK_MS = 100;

/** Calls `work` for each item, at most `limit` at a time, for as long as `goOn` allows. Both may change meanwhile. */
export function inParallel<Item>(
  items: readonly Item[],
  limit: number | (() => number),
  work: (item: Item, index: number) => Promise<unknown>,
  goOn = (): boolean => true,
): Promise<void> {
  let recheck: ReturnType<typeof setInterval>;
  return new Promise<void>((resolve, reject) => {
    let next = 0;
    let running = 0;
    const finished = (): void => {
      running -= 1;
      fill();
    };
    const failed = (error: unknown): void => {
      next = items.length;
      reject(error);
    };
    const fill = (): void => {
      while (next < items.length && running < Math.max(1, typeof limit === 'number' ? limit : limit()) && goOn()) {
        const index = next++;
        running += 1;
        work(items[index]!, index).then(finished).catch(failed);
      }
      if (running === 0) resolve();
    };
    recheck = setInterval(fill, RECHECK_MS);
    fill();
  }).finally(() => clearInterval(recheck));
}
