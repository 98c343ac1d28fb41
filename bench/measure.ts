export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of some repeats, after a few that warm the code up. */
export async function medianTime(repeats: number, work: (index: number) => unknown): Promise<number> {
  const warmUps = Math.ceil(repeats / 5);
  const times: number[] = [];
  for (let index = 0; index < warmUps + repeats; index++) times.push(await timed(() => work(index)));
  return median(times.slice(warmUps));
}

export const round = (value: number): string => String(Number(value.toPrecision(3)));
export const ms = (value: number): string => `${round(value)} ms`;

type Target = { atLeast: number } | { atMost: number };

export const missed: string[] = [];

/** Prints a figure beside its target, with the measurements that it came from. */
export function figure(name: string, value: number, unit: string, target: Target, basis = ''): void {
  const [sign, bound] = 'atLeast' in target ? ['≥', target.atLeast] : ['≤', target.atMost];
  const met = sign === '≥' ? value >= bound : value <= bound;
  if (!met) missed.push(name);
  console.log(
    `${met ? '✓' : '✕'} ${name}: ${value >= 1000 ? Math.round(value) : round(value)}${unit} (target ${sign} ${bound}${unit})${basis && `; ${basis}`}`,
  );
}
