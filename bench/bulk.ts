import { join } from 'node:path';
import { snapshotDb } from '../src/index.ts';
import { browsing } from './browser.ts';
import { conversations, largeUpdate, longReference, thousandScenarios } from './bulk-inputs.ts';
import { cliOf } from './inputs.ts';
import { figure, median, ms, timed } from './measure.ts';
import { builtRelease } from './release.ts';

const CONVERSATIONS = 5000;

/** One measurement of a checkout, in milliseconds. */
type Measure = (checkout: string) => Promise<number>;

/** Measures the release and this checkout by turns, so that a slow spell of the machine meets both. */
async function against(name: string, atLeast: number, repeats: number, measure: Measure): Promise<void> {
  const [before, now]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < repeats; turn++) {
    before.push(await measure(builtRelease()));
    now.push(await measure('.'));
  }
  const basis = `${ms(median(now))}, against ${ms(median(before))}`;
  figure(name, median(before) / median(now), '× as fast as 0.2.0', { atLeast }, basis);
}

/** A command's time. What it prints must hold `expected` so many times, or it has not done the work. */
const command =
  (args: string[], expected: string, times = 1): Measure =>
  async (checkout) => {
    let printed = '';
    const time = await timed(async () => (printed = await cliOf(checkout, ...args)));
    const found = printed.split(expected).length - 1;
    if (found < times) throw new Error(`${args[0]} in ${checkout} printed ${expected} ${found} times.`);
    return time;
  };

const perMutant =
  (fileFor: (checkout: string) => string): Measure =>
  async (checkout) => {
    const file = fileFor(checkout);
    let printed = '';
    const time = await timed(async () => (printed = await cliOf(checkout, 'check', '--json', file)));
    const totals = printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).mutants.total as number);
    if (totals.includes(0) && totals.length === 1) throw new Error(`No mutant was played in ${checkout}.`);
    return time / totals.reduce((sum, total) => sum + total);
  };

async function importInPage(checkout: string, file: string): Promise<number> {
  let time = 0;
  await browsing(
    async ({ visit }) => {
      const app = await visit();
      time = await timed(() => app.pick(file).then(() => app.page.waitForSelector('[data-finished=true]')));
    },
    join(checkout, 'dist/cli.js'),
  );
  return time;
}

/** Bulk work, against release 0.2.0. */
export async function bulk(): Promise<void> {
  const logs = conversations(CONVERSATIONS);
  await against('score, 5,000 conversations', 2, 3, command(['score', '--json', logs], '"verdict"', CONVERSATIONS));
  await against('report, 5,000 conversations', 2, 3, command(['report', '--json', logs], `"runs":${CONVERSATIONS}`));
  await against('the page’s import, 5,000 conversations', 2, 3, (checkout) => importInPage(checkout, logs));
  await against('check, a mutant of 1,000 scenarios', 2, 1, perMutant(thousandScenarios));
  const reference = longReference(Object.keys((await snapshotDb('shop')).orders!));
  await against('check, a reference of 150 actions', 5, 1, command(['check', '--json', reference], '"errors":[]'));
  await against('start-up: score, one conversation', 1.5, 11, command(['score', '--json', conversations(1)], '"pass"'));
  const [idle, updating] = [false, true].map((updates) => command(['score', '--json', largeUpdate(updates)], '"pass"'));
  await against(
    'a tool that updates 100,000 rows',
    2,
    3,
    async (checkout) => (await updating!(checkout)) - (await idle!(checkout)),
  );
}
