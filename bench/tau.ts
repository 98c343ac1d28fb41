import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Call } from '../src/core/domain/call.ts';
import type { Domain } from '../src/core/domain/domain.ts';
import { Engine } from '../src/core/engine/engine.ts';
import { inProcess } from '../src/core/engine/serve.ts';
import { callsOf, type Run } from '../src/core/run/events.ts';
import { callOf } from '../src/core/scenario/scenario.ts';
import { executeCall } from '../src/core/world/execute-call.ts';
import { loadImage } from '../src/core/world/image.ts';
import { World } from '../src/core/world/world.ts';
import { domainFinder } from '../src/domains/find.ts';
import { tauFolder } from '../src/library/tau-folder.ts';
import { scoreRuns } from '../src/suites/play.ts';
import { plainHash, plainSnapshot } from '../src/testing/plain.ts';
import { cli } from './inputs.ts';
import { linkLengths, readRuns } from './links.ts';
import { figure, medianTime, ms, timed } from './measure.ts';

export const tauDir = process.env.TAU_DATA || '../shared/tau-bench';
export const airlineRuns = join(tauDir, 'runs/gpt-4o-airline.json');

/** For each run: two fresh databases, its calls on one and the reference's on the other, and both read and hashed whole. */
export async function plainTime(domain: Domain, runs: readonly Run[]): Promise<number> {
  const image = await loadImage(domain);
  const plainEnd = (calls: Call[]): string => {
    const world = new World(image);
    for (const call of calls) executeCall(world, call);
    const hash = plainHash(plainSnapshot(world.database, image.stateTables));
    world.close();
    return hash;
  };
  return timed(() => runs.map((run) => plainEnd(callsOf(run)) === plainEnd(run.scenario.actions!.map(callOf))));
}

export async function tau(): Promise<void> {
  if (!existsSync(airlineRuns)) return console.log("– tau-bench's data is absent; set TAU_DATA");
  const find = domainFinder(tauFolder(tauDir));
  const engine = new Engine(inProcess(find));
  const runs = await readRuns(engine, airlineRuns);
  // From cold: checking, loading and first hashing the data are part of it.
  const ours = await timed(() => scoreRuns(engine, runs, () => {}));
  const command = await medianTime(3, () => cli('score', airlineRuns, '--tau-data', tauDir, '--json'));

  const plain = await plainTime(await find('tau-airline'), runs);
  figure('200 airline runs, in process', plain / ours, '×', { atLeast: 30 }, `${ms(ours)} against ${ms(plain)}`);
  figure('200 airline runs, as a command', plain / command, '×', { atLeast: 20 }, ms(command));
  const lengths = await linkLengths(engine, runs);
  figure('link of an airline run', lengths.ours, ' characters', { atMost: 2400 });
  figure(
    'that link against lz-string',
    lengths.lz / lengths.ours,
    '× shorter',
    { atLeast: 4 },
    `lz-string: ${lengths.lz}`,
  );
}
