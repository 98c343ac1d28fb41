/** Where a value stands in a sorted list, or would stand. */
export function firstIndexFrom<Item extends string | number>(sorted: readonly Item[], value: Item): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
