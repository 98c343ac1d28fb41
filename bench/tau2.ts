import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import lzString from 'lz-string';
import { Engine } from '../src/core/engine/engine.ts';
import { inProcess } from '../src/core/engine/serve.ts';
import { isMessage, type Run } from '../src/core/run/events.ts';
import { domainFinder } from '../src/domains/find.ts';
import { tauFolder } from '../src/library/tau-folder.ts';
import { scoreRuns } from '../src/suites/play.ts';
import { linkLengths, readRuns } from './links.ts';
import { figure, median, ms, round, timed } from './measure.ts';
import { plainTime } from './tau.ts';

const tau2Dir = process.env.TAU2_DATA || '../shared/tau2';
const runsDir = join(tau2Dir, 'runs');
const linkedRuns = join(runsDir, 'telecom-gpt-4.1.json');

interface Rescored {
  runs: Run[];
  /** Checking, loading and first hashing the data are part of it. */
  cold: number;
  /** The same runs again, with the data loaded. */
  warm: number;
  calls: number;
}

/** Scores every real model's run of a domain. */
async function rescore(engine: Engine, domain: string): Promise<Rescored> {
  const files = readdirSync(runsDir).filter((name) => name.startsWith(domain));
  const runs = (await Promise.all(files.map((name) => readRuns(engine, join(runsDir, name))))).flat();
  const score = (): Promise<number> => timed(() => scoreRuns(engine, runs, () => {}));
  const calls = runs.flatMap(({ events }) => events.filter(isMessage).flatMap((event) => event.calls)).length;
  return { runs, calls, cold: await score(), warm: await score() };
}

/** The median length of lz-string over each simulation's `messages`, as the file has them. */
function lzOfRecorded(file: string): number {
  const { simulations } = JSON.parse(readFileSync(file, 'utf8')) as { simulations: { messages: object[] }[] };
  const text = (messages: object[]): string =>
    JSON.stringify(messages, (key, value) => (key === 'raw_data' ? undefined : value));
  return median(simulations.map(({ messages }) => lzString.compressToEncodedURIComponent(text(messages)).length));
}

export async function tau2(): Promise<void> {
  if (!existsSync(linkedRuns)) return console.log("– tau2-bench's data is absent; set TAU2_DATA");
  const find = domainFinder(tauFolder(tau2Dir));
  const engine = new Engine(inProcess(find));
  const airline = await rescore(engine, 'airline');
  const telecom = await rescore(engine, 'telecom');
  const plain = await plainTime(await find('tau2-airline'), airline.runs);
  const basis = `${ms(airline.cold)} against ${ms(plain)}`;
  figure(`${airline.runs.length} airline runs, in process`, plain / airline.cold, '×', { atLeast: 30 }, basis);

  const perCall = (pass: 'cold' | 'warm'): string =>
    `${pass} ${ms(telecom[pass] / telecom.calls)} against ${ms(airline[pass] / airline.calls)}`;
  figure(
    `a call of ${telecom.runs.length} telecom runs`,
    telecom.cold / telecom.calls / (airline.cold / airline.calls),
    '× an airline call',
    { atMost: 1 },
    `${perCall('cold')}; ${perCall('warm')}`,
  );

  const { ours, lz, noPrompt } = await linkLengths(engine, await readRuns(engine, linkedRuns));
  const others = `${round(noPrompt / ours)}× without its prompt, ${round(lzOfRecorded(linkedRuns) / ours)}× over the file's messages`;
  figure(
    'link of a telecom run against lz-string',
    lz / ours,
    '× shorter',
    { atLeast: 3 },
    `${ours} against ${lz}; ${others}`,
  );
}
