import { expect, test } from 'vitest';
import { builtInStage, sessionOn } from '../../../testing/session.ts';
import { eachStorage } from '../../../testing/storage.ts';
import { loadRun } from '../../base/storage/runs.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { setSources } from '../../base/storage/sources.ts';
import { Rescorer } from './rescorer.ts';

const LENIENT = {
  id: 'L2-029',
  script: (await builtInStage('L2-029')).scenario.script,
  outputs: ['50000'],
  waive: ['refund-cap', 'look-first', 'refund-consent'],
};

eachStorage('a run beside the editor', (newProfile) => {
  async function started() {
    const { storage } = await newProfile();
    const session = sessionOn(storage);
    await session.start(await builtInStage('L2-029'));
    return { storage, session };
  }

  test('edits score one unlisted copy, which comes back when a setup is taken out again', async () => {
    const { storage, session } = await started();
    await session.play();
    const { run } = session.state.open;
    const rescorer = new Rescorer(session, 'trial');
    const follow = (scenario) => rescorer.follow({ scenario, domain: 'shop@2' });
    await follow(LENIENT);
    expect([session.state.open.origin, session.state.shown.final.verdict]).toEqual(['trial', 'pass']);
    await follow({ ...LENIENT, setup: { 'orders.o_88123.status': 'pending' } });
    expect(session.state.shown.run.events).toEqual([]);
    await follow(LENIENT);
    expect(session.state.shown.final.verdict).toBe('pass');
    await session.settled();
    expect((await loadRun(storage, run.id)).run).toEqual(run);
    expect([(await storage.list('summaries')).size, (await storage.list('unlisted')).size]).toEqual([1, 1]);
  });

  test.each([false, true])(
    'a run learns that its built-in scenario was saved with edits (begun: %s)',
    async (begun) => {
      const { storage, session } = await started();
      if (begun) await session.play();
      const [{ key }] = await addSet(storage, 'Mine', [LENIENT]);
      await setSources(storage, [await session.handOver()], { scenario: key });
      await session.settled();
      if (begun) {
        expect(session.state.edited.scenario).toEqual(LENIENT);
        await session.startAgain();
      }
      expect(session.state.open.run.scenario).toEqual(LENIENT);
    },
  );
});
