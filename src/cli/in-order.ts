import type { Engine } from '../core/engine/engine.ts';

/** The threads must not run dry while the next batch is parsed, or while the oldest item takes long. */
const ITEMS_A_LANE = 8;

/** Does the engine's work for the items of some batches side by side, and hands on the results in order. */
export async function inOrder<Item, Result>(
  engine: Engine,
  batches: AsyncIterable<Item[]>,
  work: (item: Item, index: number) => Promise<Result>,
  handOn: (result: Result, index: number) => void,
): Promise<void> {
  const underWay: Promise<void>[] = [];
  let count = 0;
  for await (const batch of batches) {
    for (const item of batch) {
      const index = count++;
      const done = Promise.all([work(item, index), underWay.at(-1)]).then(([result]) => handOn(result, index));
      // A failure passes down the line, and is thrown where that is awaited.
      done.catch(() => {});
      if (underWay.push(done) > engine.lanes * ITEMS_A_LANE) await underWay.shift();
    }
  }
  await underWay.at(-1);
}
