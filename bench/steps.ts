import { domainFromSource } from '../src/core/domain/from-source.ts';
import type { DomainSource } from '../src/core/domain/source.ts';
import { Engine } from '../src/core/engine/engine.ts';
import { inProcess } from '../src/core/engine/serve.ts';
import { executeCall } from '../src/core/world/execute-call.ts';
import type { AgentEvent } from '../src/core/run/events.ts';
import { unguarded } from '../src/core/run/played-call.ts';
import { callOf } from '../src/core/scenario/scenario.ts';
import { Replay } from '../src/core/run/replay.ts';
import { viewAt } from '../src/core/view/view.ts';
import { contextAt } from '../src/core/scorers/context.ts';
import { seededRandom } from '../src/core/database/determinism.ts';
import { loadImage } from '../src/core/world/image.ts';
import { World } from '../src/core/world/world.ts';
import { domainFinder } from '../src/domains/find.ts';
import { shopSource } from '../src/domains/shop/source.ts';
import { wording } from '../src/messages/wording.ts';
import { plainDelta, plainHash, plainSnapshot } from '../src/testing/plain.ts';
import { largeShop, longRun, overRefund, scenarios } from './inputs.ts';
import { figure, median, medianTime, ms, timed } from './measure.ts';

const CALLS_IN_A_RUN = 5;
const RUNS = 120;

/** One call at a random row, and then the policy's checks, the delta, the scores and the hash. */
async function timeSteps(
  source: DomainSource,
): Promise<Record<'plain' | 'plainHash' | 'withHash' | 'readOnly', number>> {
  const image = await loadImage(domainFromSource(source));
  const open = [...image.state.rows('orders')]
    .filter(([, row]) => (row as { status: string }).status === 'paid')
    .map(([id]) => id);
  const random = seededRandom(7);
  const calling = (tool: string, args = {}): AgentEvent => ({
    type: 'agent',
    by: { kind: 'script' },
    text: 'One moment, please.',
    calls: [callOf({ tool, args: { order_id: open[random() % open.length]!, ...args } })],
  });
  const write = (): AgentEvent => calling('update_shipping_address', { new_address: `${random()} Park Road` });
  const read = (): AgentEvent => calling('get_order');
  const ours = async (next: () => AgentEvent): Promise<number> => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const replay = new Replay(image, overRefund);
      for (let step = 1; step <= CALLS_IN_A_RUN; step++) {
        const event = next();
        times.push(
          await timed(() => (replay.push(event), viewAt(replay, contextAt(replay, overRefund, step, unguarded), step))),
        );
      }
      replay.close();
    }
    return median(times);
  };
  const world = new World(image);
  const start = plainSnapshot(world.database, image.stateTables);
  return {
    withHash: await ours(write),
    readOnly: await ours(read),
    plainHash: await medianTime(9, () =>
      plainHash(plainSnapshot(world.database, image.stateTables), source.hashIgnore),
    ),
    plain: await medianTime(9, () => {
      executeCall(world, write().calls[0]!);
      const now = plainSnapshot(world.database, image.stateTables);
      return [plainDelta(start, now), plainHash(now, source.hashIgnore)];
    }),
  };
}

export async function steps(): Promise<void> {
  const usual = await timeSteps(shopSource);
  const large = await timeSteps(largeShop);
  const against = (own: number, plain: number): string => `${ms(own)} against ${ms(plain)}`;
  figure(
    'step with checks and hash',
    usual.plain / usual.withHash,
    '×',
    { atLeast: 10 },
    against(usual.withHash, usual.plain),
  );
  figure(
    'step with checks and hash, 10× rows',
    large.plain / large.withHash,
    '×',
    { atLeast: 10 },
    against(large.withHash, large.plain),
  );
  figure(
    'a read-only step’s growth at 10× rows',
    large.readOnly / usual.readOnly,
    '×',
    { atMost: 1.5 },
    against(large.readOnly, usual.readOnly),
  );

  const engine = new Engine(inProcess(domainFinder()));
  const run = longRun(12);
  // Each edit changes the reference, so that nothing about it is cached.
  const rescore = await medianTime(50, (index) =>
    engine.view({
      ...run,
      scenario: {
        ...overRefund,
        actions: [{ tool: 'refund_order', args: { order_id: 'o_88123', amount: index + 1 } }],
      },
    }),
  );
  figure(
    're-score after an edit',
    rescore / usual.plainHash,
    ' plain hashes',
    { atMost: 1 },
    against(rescore, usual.plainHash),
  );
  const checks: number[] = [];
  for (const scenario of scenarios) checks.push(await timed(() => engine.check('shop', scenario, wording.en)));
  const slowest = Math.max(...checks);
  figure(
    'strength check, median of the set',
    median(checks) / usual.plainHash,
    ' plain hashes',
    { atMost: 3 },
    ms(median(checks)),
  );
  figure('strength check, slowest of the set', slowest / usual.plainHash, ' plain hashes', { atMost: 3 }, ms(slowest));
}
