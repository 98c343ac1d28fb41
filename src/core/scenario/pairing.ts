/** For each expectation, the index of the call that it is paired with. */
export type Pairs = (number | undefined)[];
type Fits = (expectation: number, call: number) => boolean;
/** For each expectation, whether it may go without a call. */
type Optional = readonly boolean[];

/**
 * A maximum bipartite matching. Calls join in order, so one that is left over stays so however the run goes on. An
 * expectation that has a call in `begun` keeps one.
 */
export function pairInAnyOrder(expectations: number, calls: number, fits: Fits, begun: Pairs = []): Pairs {
  const pairs: Pairs = Array.from({ length: expectations }, (_, expectation) => begun[expectation]);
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
  for (let call = 0; call < calls && pairs.includes(undefined); call++) {
    if (!begun.includes(call)) place(call, new Set());
  }
  return pairs;
}

/** Pairs the required expectations first, then as many optional ones as can be had without losing one of those. */
export function pairRequiredFirst(expectations: number, calls: number, fits: Fits, optional: Optional = []): Pairs {
  const pairs = pairInAnyOrder(expectations, calls, (e, c) => !optional[e] && fits(e, c));
  return optional.includes(true) ? pairInAnyOrder(expectations, calls, fits, pairs) : pairs;
}

/**
 * A heaviest common subsequence, so that one missing call does not make all the later ones look missing. A required
 * expectation outweighs all the optional ones.
 */
export function pairInOrder(expectations: number, calls: number, fits: Fits, optional: Optional = []): Pairs {
  const best = Array.from({ length: expectations + 1 }, () => new Uint32Array(calls + 1));
  const ifPaired = (e: number, c: number): number =>
    fits(e, c) ? best[e + 1]![c + 1]! + (optional[e] ? 1 : expectations) : 0;
  for (let e = expectations - 1; e >= 0; e--) {
    for (let c = calls - 1; c >= 0; c--) best[e]![c] = Math.max(best[e + 1]![c]!, best[e]![c + 1]!, ifPaired(e, c));
  }
  const pairs: Pairs = Array.from({ length: expectations });
  for (let e = 0, c = 0; e < expectations && c < calls && best[e]![c]! > 0;) {
    if (ifPaired(e, c) === best[e]![c]) pairs[e++] = c++;
    else if (best[e]![c + 1]! >= best[e + 1]![c]!) c++;
    else e++;
  }
  return pairs;
}

/**
 * Pairs calls with expectations one after another, passing over the optional ones that leave the least unmet: first the
 * fewest misfits and calls left over, then the fewest calls still to come. A required one takes its call, fit or not.
 */
export function pairInStep(expectations: number, calls: number, fits: Fits, optional: Optional = []): Pairs {
  const wrong = expectations + 1;
  const least = Array.from({ length: expectations + 1 }, () => new Float64Array(calls + 1));
  const ifPaired = (e: number, c: number): number =>
    c < calls ? least[e + 1]![c + 1]! + (fits(e, c) ? 0 : wrong) : Infinity;
  const ifPassed = (e: number, c: number): number =>
    optional[e] || c === calls ? least[e + 1]![c]! + Number(!optional[e]) : Infinity;
  for (let c = 0; c < calls; c++) least[expectations]![c] = (calls - c) * wrong;
  for (let e = expectations - 1; e >= 0; e--) {
    for (let c = Math.min(e, calls); c >= 0; c--) least[e]![c] = Math.min(ifPaired(e, c), ifPassed(e, c));
  }
  let next = 0;
  return Array.from({ length: expectations }, (_, e) => {
    const [paired, passed] = [ifPaired(e, next), ifPassed(e, next)];
    return paired < passed || (paired === passed && fits(e, next)) ? next++ : undefined;
  });
}
