import { expect, test } from 'vitest';
import { engine } from '../../../testing/engine.ts';
import { calling, customer, reply, runOf, smallDomain, STOP } from '../../../testing/runs.ts';
import { eachStorage, storageNamed } from '../../../testing/storage.ts';
import { scoreListed } from '../../features/runs/score-listed.ts';
import { addRuns, deleteRuns, loadRun, removeOldUnlistedRuns, renameRun, saveOutcomes, saveRuns } from './runs.ts';

const own = (run, more) => ({ run, origin: 'own', listed: true, ...more });
const summaries = async (storage) => [...(await storage.list('summaries')).values()];

eachStorage('stored runs', (newProfile) => {
  test('a save that builds on an older revision is refused, and one on a deleted run too', async () => {
    const { storage } = await newProfile();
    const run = runOf([customer('One')]);
    const [{ revision }] = await saveRuns(storage, [own(run)]);
    const [second] = await saveRuns(storage, [own({ ...run, events: [customer('Two')] }, { revision })]);
    expect(await saveRuns(storage, [own(run, { revision })])).toEqual([{ refused: 'changed' }]);
    expect((await loadRun(storage, run.id)).run.events[0].text).toBe('Two');
    await deleteRuns(storage, [run.id]);
    expect(await saveRuns(storage, [own(run, second)])).toEqual([{ refused: 'deleted' }]);
  });

  test('a name outlives the saves of a tab that has not seen it', async () => {
    const { storage } = await newProfile();
    const run = runOf([customer('One')]);
    const [saved] = await saveRuns(storage, [own(run)]);
    await renameRun(storage, run.id, 'Mine');
    await saveRuns(storage, [own(run, saved)]);
    expect((await loadRun(storage, run.id)).run.name).toBe('Mine');
  });

  test('an outcome is of the stored revision, or absent', async () => {
    const { storage } = await newProfile();
    const run = runOf([customer('One')]);
    const [first] = await saveRuns(storage, [own(run)]);
    const { result } = await engine.score(run);
    await saveOutcomes(storage, [[own(run, first), result]]);
    expect((await summaries(storage))[0].outcome).toEqual({ verdict: result.verdict, turns: 1 });
    await saveRuns(storage, [own({ ...run, events: [...run.events, reply('Hi'), STOP] }, first)]);
    await saveOutcomes(storage, [[own(run, first), result]]);
    expect((await summaries(storage))[0].outcome).toBeUndefined();
  });

  test('imported runs that no tab has scored are scored by whichever tab lists them', async () => {
    const { storage, newTab } = await newProfile();
    await addRuns(
      storage,
      Array.from({ length: 130 }, () => runOf([customer('Hi'), reply('199'), STOP], { outputs: ['199'] })),
    );
    const later = newTab();
    for (let round = 0; round < 2; round++) await scoreListed(engine, later, await summaries(later));
    expect((await summaries(later)).filter(({ outcome }) => outcome?.verdict === 'pass')).toHaveLength(130);
  });

  test('imported runs keep their dates, and without any, the order of their file', async () => {
    const { storage } = await newProfile();
    const named = (name, date) => ({ ...runOf([customer('Hi')]), name, date });
    await addRuns(storage, [named('old', '2020-05-06T07:08:09.000Z'), named('a'), named('b'), named('c')]);
    const listed = (await summaries(storage)).sort((a, b) => b.updated - a.updated);
    expect(listed.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'old']);
    expect(listed[3].updated).toBe(Date.UTC(2020, 4, 6, 7, 8, 9));
  });

  test('a search can find the last word of a long run, and its tools', async () => {
    const { storage } = await newProfile();
    const chatter = Array.from({ length: 300 }, () => customer('Again and again. '.repeat(20)));
    await addRuns(storage, [runOf([...chatter, calling('get_order'), reply('Zebra')])]);
    expect((await summaries(storage))[0].words).toBe('again and again. zebra get_order');
  });

  test('only old unlisted runs are tidied away', async () => {
    const { storage } = await newProfile();
    const kept = runOf([customer('Hi')]);
    await addRuns(storage, [kept]);
    await saveRuns(
      storage,
      Array.from({ length: 230 }, () => own(runOf([]), { listed: false })),
    );
    await removeOldUnlistedRuns(storage);
    expect((await storage.list('runs')).size).toBe(201);
    expect(await loadRun(storage, kept.id)).toMatchObject({ listed: true });
  });
});

test('deleting frees a domain’s version, and undoing brings back both', async () => {
  const storage = storageNamed('freeing');
  const run = runOf([customer('Hi')], {}, smallDomain());
  await addRuns(storage, [run]);
  const versions = [...(await storage.list('domainVersions')).values()];
  const undo = await deleteRuns(storage, [run.id]);
  expect((await storage.list('domainVersions')).size).toBe(0);
  await undo();
  expect([...(await storage.list('domainVersions')).values()]).toEqual(versions);
  expect((await loadRun(storage, run.id)).run.domain).toEqual(run.domain);
});
