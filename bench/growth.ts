import { readFileSync } from 'node:fs';
import { runWriter } from '../src/formats/run-file.ts';
import { runTask, snapshotDb } from '../src/index.ts';
import { cli, largeShop, longRun, scenarios, scratchFile } from './inputs.ts';
import { figure, ms, timed } from './measure.ts';

/** Ten times the job may take ten times as long, and a little more for noise. */
const LINEAR = 12;

async function grows(name: string, work: (times: number) => () => Promise<unknown>): Promise<void> {
  const [usual, large] = [await timed(work(1)), await timed(work(10))];
  figure(
    `${name}, at 10× the size`,
    large / usual,
    '× the time',
    { atMost: LINEAR },
    `${ms(usual)}, then ${ms(large)}`,
  );
}

/** The command line and the library, on a usual input and on ten times that. */
export async function growth(): Promise<void> {
  const runsFile = (times: number): string => scratchFile(`runs-${times}.jsonl`, '');
  const files = new Map([1, 10].map((times) => [times, runsFile(times)]));
  const set = (times: number): object[] =>
    Array.from({ length: times }, (_, copy) => scenarios.map((each) => ({ ...each, id: `${each.id}.${copy}` }))).flat();
  await grows(
    'run, 400 runs',
    (times) => () => cli('run', '--agent', 'slipping', '--trials', `${4 * times}`, '--out', files.get(times)!),
  );
  if (readFileSync(files.get(10)!, 'utf8').trim().split('\n').length !== 4000)
    throw new Error('The runs were not written.');
  for (const command of ['score', 'report', 'link'])
    await grows(`${command}, 400 runs`, (times) => () => cli(command, files.get(times)!));
  await grows('score, one run of 500 events', (times) => {
    const file = scratchFile('long.jsonl', runWriter()(longRun(500 * times)));
    return () => cli('score', file);
  });
  await grows('check, 100 scenarios', (times) => {
    const file = scratchFile('set.json', JSON.stringify(set(times)));
    return () => cli('check', file);
  });
  await grows(
    'runTask, 100 runs',
    (trials) => () => runTask({ name: 'set', dataset: scenarios }, { agent: 'careful', trials }),
  );
  await grows('snapshotDb, 5,500 rows', (times) => () => snapshotDb(times === 1 ? 'shop' : largeShop));
}
