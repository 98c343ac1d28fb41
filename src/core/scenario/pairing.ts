/** For each expectation, the index of the call that it is paired with. */
export type Pairs = (number | undefined)[];
type Fits = (expectation: number, call: number) => boolean;

/** A maximum bipartite matching. Calls join in order, so one that is left over stays so however the run goes on. */
export function pairInAnyOrder(expectations: number, calls: number, fits: Fits): Pairs {
  const pairs: Pairs = Array.from({ length: expectations });
  const place = (call: number, tried: Set<number>): boolean => {
    const free = pairs.findIndex((taken, expectation) => taken === undefined && fits(expectation, call));
    const found =
      free >= 0
        ? free
        : pairs.findIndex(
            (taken, expectation) =>
              !tried.has(expectation) && fits(expectation, call) && place(taken!, tried.add(expectation)),
          );
    if (found >= 0) pairs[found] = call;
    return found >= 0;
  };
  let paired = 0;
  for (let call = 0; call < calls && paired < expectations; call++) paired += Number(place(call, new Set()));
  return pairs;
}

/** A longest common subsequence, so that one missing call does not make all the later ones look missing. */
export function pairInOrder(expectations: number, calls: number, fits: Fits): Pairs {
  const longest = Array.from({ length: expectations + 1 }, () => new Uint16Array(calls + 1));
  for (let e = expectations - 1; e >= 0; e--) {
    for (let c = calls - 1; c >= 0; c--) {
      longest[e]![c] = Math.max(longest[e + 1]![c]!, longest[e]![c + 1]!, fits(e, c) ? longest[e + 1]![c + 1]! + 1 : 0);
    }
  }
  const pairs: Pairs = Array.from({ length: expectations });
  for (let e = 0, c = 0; e < expectations && c < calls;) {
    if (fits(e, c)) pairs[e++] = c++;
    else if (longest[e]![c + 1]! >= longest[e + 1]![c]!) c++;
    else e++;
  }
  return pairs;
}
