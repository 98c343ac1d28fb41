import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { findLink } from '../../formats/link-address.ts';
import { openRunLink, runLink } from '../../formats/link.ts';
import { customer, reply, runOf, smallDomain, STOP } from '../../testing/runs.ts';
import { builtInStage, sessionOn, textsOf } from '../../testing/session.ts';
import { eachStorage, storageNamed } from '../../testing/storage.ts';
import { CAREFUL, PERSON } from '../base/players/choices.ts';
import { addDomain } from '../base/storage/domains.ts';
import { deleteRuns, loadRun, renameRun, saveRuns } from '../base/storage/runs.ts';
import { stageOf } from '../base/storage/sources.ts';
import { freeChat } from './free-chat.ts';

const listed = async (storage) => [...(await storage.list('summaries')).values()];
const idOf = (session) => session.state.open.run.id;

async function chatting(storage, options) {
  const session = sessionOn(storage, options);
  await session.start({ scenario: freeChat('shop'), domain: 'shop@2' });
  await session.say('First');
  await session.settled();
  return session;
}

async function reopened(storage, session) {
  await session.settled();
  const other = sessionOn(storage);
  expect(await other.openStored(idOf(session))).toBe(true);
  await other.settled();
  return other;
}

async function aLink(storage) {
  const author = sessionOn(storage);
  await author.start(await builtInStage('L2-029'));
  await author.play();
  return findLink(runLink('', author.state.shown, author.state.shown.final.hash));
}

eachStorage('the open run and storage', (newProfile) => {
  test('settings are stored when they change, before the run begins and after it ends', async () => {
    const { storage, newTab } = await newProfile();
    const session = sessionOn(storage);
    await session.start(await builtInStage('A-01'));
    session.choosePlayer('agent', CAREFUL);
    session.changeSettings({ prompt: 'Be brief.' });
    expect((await reopened(newTab(), session)).state.settings).toMatchObject({ agent: CAREFUL, prompt: 'Be brief.' });
    expect(await listed(storage)).toEqual([]);

    await session.play();
    const { events } = session.state.open.run;
    session.changeSettings({ prompt: 'Be kind.' });
    const { settings, open } = (await reopened(newTab(), session)).state;
    expect([settings.prompt, open.run.events]).toEqual(['Be kind.', events]);
  });

  test('the player that a person took over from is stored, so it can be handed back', async () => {
    const { storage, newTab } = await newProfile();
    const session = sessionOn(storage);
    await session.start(await builtInStage('A-01'));
    await session.play('step');
    session.choosePlayer('customer', PERSON);
    expect((await reopened(newTab(), session)).state.takenOver.customer).toEqual({ kind: 'script' });
  });

  test('a run follows what another tab makes of it', async () => {
    const { storage, newTab } = await newProfile();
    const first = sessionOn(storage);
    await first.start(await builtInStage('L2-029'));
    await first.play('step');
    await (await reopened(newTab(), first)).play();
    await vi.waitFor(() => expect(first.state.shown.final).toMatchObject({ step: 11, verdict: 'fail' }));
    await renameRun(storage, idOf(first), 'Mine');
    await first.settled();
    expect(await listed(storage)).toMatchObject([{ name: 'Mine', outcome: { verdict: 'fail', end: 'STOP' } }]);
  });

  test('a suite’s run shows its verdict as it is now stored, and goes on only as a copy', async () => {
    const { storage } = await newProfile();
    const run = runOf([customer('Hi'), reply('Hello'), { type: 'end', end: 'ENDED' }], { outputs: ['199'] });
    const [saved] = await saveRuns(storage, [{ run, origin: 'suite', listed: false }]);
    const session = sessionOn(storage);
    await session.openStored(run.id);
    expect(session.state.shown.final.verdict).toBe('fail');
    const rescored = { ...run, scenario: { ...run.scenario, outputs: ['hello'] } };
    await saveRuns(storage, [{ run: rescored, origin: 'suite', listed: false, ...saved }]);
    await vi.waitFor(() => expect(session.state.shown.final.verdict).toBe('pass'));

    await session.say('More');
    expect(session.state.open).toMatchObject({ origin: 'own', listed: true });
    expect((await loadRun(storage, run.id)).run.events).toEqual(run.events);
  });

  test('two tabs that speak at the same moment both keep what they said', async () => {
    const { storage, newTab } = await newProfile();
    const first = await chatting(storage);
    const second = await reopened(newTab(), first);
    await Promise.all([first.say('From one'), second.say('From two')]);
    await Promise.all([first.settled(), second.settled()]);
    for (const [session, text] of [
      [first, 'From one'],
      [second, 'From two'],
    ])
      expect(textsOf((await loadRun(storage, idOf(session))).run)).toEqual(expect.arrayContaining(['First', text]));
    expect(await listed(storage)).toHaveLength(2);
  });

  test('a run that is renamed, deleted and brought back goes on as itself', async () => {
    const { storage } = await newProfile();
    const session = await chatting(storage);
    const id = idOf(session);
    await renameRun(storage, id, 'Mine');
    const undo = await deleteRuns(storage, [id]);
    await vi.waitFor(() => expect(session.state.open.listed).toBe(false));
    await undo();
    await session.say('Second');
    await session.settled();
    expect(await listed(storage)).toMatchObject([{ id, name: 'Mine', words: expect.stringContaining('second') }]);
  });

  test('a link is stored once, however often it is opened, kept and forked', async () => {
    const link = await aLink((await newProfile()).storage);
    const { storage, newTab } = await newProfile();
    const open = async () => {
      const session = sessionOn(newTab());
      await session.openLink(openRunLink(link), link);
      return session;
    };
    await (await open()).settled();
    expect((await storage.list('runs')).size).toBe(0);

    const forks = [await open(), await open()];
    for (const session of forks)
      await session.fork(session.state.open.run.events.slice(0, 1), session.state.settings, 'Fork');
    const reader = await open();
    await Promise.all([reader.keep(), reader.keep()]);
    expect((await listed(storage)).map(({ name }) => name).sort()).toEqual(['Fork', 'Fork', undefined]);
    expect((await reopened(newTab(), forks[0])).state.open.forkedFrom).toBe(idOf(reader));
    await vi.waitFor(async () =>
      expect((await loadRun(storage, idOf(reader))).run.claimedHash).toBe(reader.state.shown.final.hash),
    );
  });

  test('after its domain is edited and renamed, an old run says so, and new runs use the saved one', async () => {
    const { storage } = await newProfile();
    const stored = await addDomain(storage, smallDomain());
    const stage = await stageOf(storage, freeChat(stored.source.id));
    const [played, waiting] = [sessionOn(storage), sessionOn(storage)];
    await played.open({
      run: runOf([customer('Hi'), reply('Bye'), STOP], stage.scenario, stage.domain),
      origin: 'own',
      sources: stage.sources,
    });
    await waiting.start(stage);
    await played.settled();
    expect(played.state.edited).toBeUndefined();

    const tool = { name: 'fresh', description: '', parameters: {}, result: 'SELECT 1' };
    await storage.write('domains', [
      [stored.id, { ...stored, source: { ...stored.source, id: 'renamed', tools: [tool] } }],
    ]);
    await vi.waitFor(() => expect(waiting.state.shown.domain.tools).toMatchObject([{ name: 'fresh' }]));
    await vi.waitFor(() => expect(played.state.edited.domain.id).toBe('renamed'));
    expect(played.state.open.run.domain).toEqual(stored.source);
    await played.startAgain();
    expect(played.state.shown.run).toMatchObject({ scenario: { domain: 'renamed' }, domain: { tools: [tool] } });
  });

  test('a run on someone else’s domain is not moved to the user’s own of that name', async () => {
    const { storage } = await newProfile();
    const theirs = smallDomain();
    await addDomain(storage, { ...theirs, tools: [], title: 'Mine' });
    const session = sessionOn(storage);
    await session.start({ scenario: freeChat(theirs.id), domain: theirs });
    await session.startAgain();
    expect(session.state.open.run.domain).toBe(theirs);
  });

  test('a new run uses its scenario as it is now saved', async () => {
    const { storage } = await newProfile();
    const scenario = { id: 'mine', script: ['Hi', '###STOP###'] };
    await storage.write('scenarios', [['key', { key: 'key', set: 'Set', scenario, revision: 1 }]]);
    const session = sessionOn(storage);
    await session.start(await stageOf(storage, scenario, 'key'));
    await session.play();
    const edited = { ...scenario, outputs: ['199'] };
    await storage.write('scenarios', [['key', { key: 'key', set: 'Set', scenario: edited, revision: 2 }]]);
    await session.startAgain();
    expect(session.state.open.run.scenario).toEqual(edited);
  });

  test('of two runs that are asked for, the later one stays open', async () => {
    const { storage } = await newProfile();
    const session = await chatting(storage);
    const stage = await builtInStage('A-01');
    await Promise.all([session.openStored(idOf(session)), session.start(stage)]);
    expect(session.state.shown.run.scenario.id).toBe('A-01');
  });
});

test('a note on a run from version 1 keeps its name and its hash, and leaves the link’s run as it was', async () => {
  const link = findLink(readFileSync('fixtures/v1/arithmetic-link.txt', 'utf8'));
  const run = { ...openRunLink(link), name: 'Halves' };
  const session = sessionOn(storageNamed('notes'));
  await session.openLink(run, link);
  await session.pinNote(0, ' Look here. ');
  await session.settled();
  const { open, shown } = session.state;
  expect([open.origin, open.run.name, open.run.events[0].note]).toEqual(['own', 'Halves', 'Look here.']);
  expect([shown.final.hash, run.events[0].note]).toEqual([run.claimedHash, undefined]);
});
