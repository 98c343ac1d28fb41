import { openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { summarize } from '../../../core/report/report.ts';
import { planRuns } from '../../../suites/plan.ts';
import { engine } from '../../../testing/engine.ts';
import { judgeReply } from '../../../testing/judge.ts';
import { failures, startProvider } from '../../../testing/provider.ts';
import { importText, smallDomain } from '../../../testing/runs.ts';
import { eachStorage, storageNamed } from '../../../testing/storage.ts';
import { loadRun } from '../../base/storage/runs.ts';
import { addSuite, changeSuite, loadRows, removeDeletedSuites } from '../../base/storage/suites.ts';
import { presenceByRollCall } from '../../base/tabs/presence.ts';
import { followRows } from './follow-rows.ts';
import { standingOf } from './standing.ts';
import { factsOfImported, suiteAsFile } from './suite-file.ts';
import { Suites } from './suites.ts';

vi.setConfig({ testTimeout: 20_000 });
const until = (check) => vi.waitFor(check, { timeout: 10_000 });

/** A model is asked twice in it, for 110 tokens each time. */
const GREETING = { id: 'greeting', script: ['Hello.', 'Anything else?', '###STOP###'], outputs: ['OK'] };
const model = (name) => ({ kind: 'model', name });
const isJudge = ({ body }) => !body.tools;

function gate() {
  let open;
  return { hold: new Promise((resolve) => (open = resolve)), open };
}

/** A tab, with a provider and a suite that has not been started. */
async function setUp(storage, { trials = 3, scenarios = [GREETING], agents = ['good'], judge, ...more } = {}) {
  const { limits, sources, domain = 'shop' } = more;
  const typedModels = agents.length > 1 ? agents : [undefined];
  const provider = await startProvider({ key: 'sk-right-0123456789' });
  onTestFinished(() => provider.close());
  const local = { baseUrl: provider.baseUrl, apiKey: 'sk-right-0123456789', agent: agents[0], judge, askedFor: [] };
  const models = {
    nameFor: (role) => local[role],
    isReady: () => Boolean(local.apiKey),
    connectionFor: (_, name) => ({ ...local, model: name, retry: { attempts: 2, baseMs: 1 } }),
    askFor: (role) => local.askedFor.push(role),
  };
  const tabOn = (own) => new Suites({ engine, storage: own, models }, presenceByRollCall(300));
  const configs = agents.map((name) => ({
    label: name,
    settings: { customer: { kind: 'script' }, agent: model(name), judge: judge && model(judge) },
  }));
  const runs = planRuns(scenarios, configs, trials, () => domain);
  const plan = { name: `Set · ${agents.join(', ')}`, total: runs.length, configs: agents, concurrency: 1, ...limits };
  const { id } = await addSuite(
    storage,
    { plan, typedModels },
    runs.map((run) => ({ run, sources })),
  );
  return { id, provider, local, tabOn, suites: tabOn(storage), ...reading(storage, id) };
}

function reading(storage, id) {
  const rows = async () => [...(await loadRows(storage, id)).values()];
  return {
    rows,
    suite: () => storage.read('suites', id),
    verdicts: async () => (await rows()).map(({ verdict }) => verdict),
  };
}

/** Leaves each request after the first `answered` unanswered, until the gate opens. */
function holdAfter(provider, answered) {
  const { hold, open } = gate();
  provider.options.respond = () => ({ text: 'OK', hold: provider.requests.length > answered ? hold : undefined });
  return open;
}

const saveScenario = (storage, scenario, key = 'edit') =>
  storage.write('scenarios', [[key, scenario && { key, set: 'Mine', scenario, revision: 1 }]]);

eachStorage('a suite', (newProfile) => {
  test('is played to its end, and its record sums up its rows', async () => {
    const { storage } = await newProfile();
    const { id, suites, suite, verdicts, provider } = await setUp(storage, { agents: ['good', 'bad'], trials: 2 });
    provider.options.respond = ({ body }) => (body.model === 'good' ? 'OK' : 'No');
    let followed;
    onTestFinished(followRows(storage, id, (rows) => (followed = rows)));
    await suites.resume(id);
    expect(await verdicts()).toEqual(['pass', 'pass', 'fail', 'fail']);
    expect(await suite()).toMatchObject({
      claim: undefined,
      spent: { input: 800, output: 80 },
      outcome: { finished: 4, passRates: [1, 0] },
    });
    await until(() => expect(followed.map(({ config }) => config)).toEqual(['good', 'good', 'bad', 'bad']));
  });

  test('is stored whole in one step, under a name of its own, with its sources and its own domain', async () => {
    const { storage } = await newProfile();
    const writes = [];
    storage.status.subscribe(({ written }, old) => written !== old.written && writes.push(written));
    const [domain, sources] = [smallDomain(), { scenario: 's', domain: 'd' }];
    const { id } = await setUp(storage, { trials: 250, domain, sources });
    expect(writes.map((written) => [written.suites.length, written.runs.length])).toEqual([[1, 250]]);
    expect(await loadRun(storage, `${id}.0000249`)).toMatchObject({ origin: 'suite', sources, run: { domain } });
    expect((await (await setUp(storage)).suite()).plan.name).toBe('Set · good-2');
  });

  test('is played once when it is resumed twice at once', async () => {
    const { storage, newTab } = await newProfile();
    const { id, suites, tabOn, provider, verdicts } = await setUp(storage);
    await Promise.all([suites.resume(id), suites.resume(id), tabOn(newTab()).resume(id)]);
    expect(await verdicts()).toHaveLength(3);
    expect(provider.requests).toHaveLength(6);
  });

  test('is left to the tab that plays it, which another tab can stop', async () => {
    const { storage, newTab } = await newProfile();
    const { id, suites, tabOn, provider } = await setUp(storage);
    holdAfter(provider, 1);
    const playing = suites.resume(id);
    await provider.received(2);
    const other = tabOn(newTab());
    await other.resume(id);
    expect(await other.livingClaim(id)).toBeDefined();
    await other.stop(id);
    await playing;
    expect(provider.requests).toHaveLength(2);
  });

  test('is taken over from a tab that has gone', async () => {
    const { storage } = await newProfile();
    const { id, suites, verdicts } = await setUp(storage);
    await changeSuite(storage, id, () => ({ claim: 'of-a-closed-tab' }));
    await suites.resume(id);
    expect(await verdicts()).toHaveLength(3);
  });

  test('obeys limits that are changed while it plays', async () => {
    const { storage, newTab } = await newProfile();
    const { id, suites, tabOn, provider, suite, verdicts } = await setUp(storage, { trials: 10 });
    const open = holdAfter(provider, 0);
    const playing = suites.resume(id);
    await provider.received(1);
    await tabOn(newTab()).changeSpending(id, { concurrency: 3, tokenBudget: 100 });
    await provider.received(3);
    open();
    await playing;
    expect(await verdicts()).toHaveLength(3);
    expect(standingOf(await suite())).toBe('budgetSpent');
    await suites.changeSpending(id, { tokenBudget: undefined });
    await suites.resume(id);
    expect(await verdicts()).toHaveLength(10);
  });

  test('counts the tokens of part-played runs after Stop, and pays for no move twice', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, suite, verdicts } = await setUp(storage);
    const open = holdAfter(provider, 3);
    const playing = suites.resume(id);
    await provider.received(4);
    await suites.stop(id);
    await playing;
    expect(await suite()).toMatchObject({ spent: { input: 300, output: 30 }, outcome: { finished: 1 } });
    expect(standingOf(await suite())).toBe('stopped');
    open();
    await suites.resume(id);
    expect(await verdicts()).toEqual(['pass', 'pass', 'pass']);
    expect((await suite()).spent).toEqual({ input: 600, output: 60 });
  });

  test('travels unfinished in its export, and goes on only when asked', async () => {
    const { storage } = await newProfile();
    const first = await setUp(storage, { agents: ['b', 'a'], limits: { tokenBudget: 9000 } });
    const { suites, provider } = first;
    provider.queue({ status: 400, body: { error: { message: 'Refused.' } } });
    const open = holdAfter(provider, 4);
    const playing = suites.resume(first.id);
    await provider.received(5);
    await suites.stop(first.id);
    await playing;
    open();

    const exported = await first.suite();
    const { runs, problems } = await importText(await (await suiteAsFile(storage, exported)).text());
    expect(problems).toEqual([]);
    const records = runs.map((run) => ({ run }));
    const { id } = await addSuite(storage, factsOfImported('file', runs), records);
    const { suite, verdicts } = reading(storage, id);
    await suites.score(id);
    expect(await suite()).toMatchObject({ plan: { ...exported.plan, name: 'Set · b, a-2' }, spent: exported.spent });
    expect(await verdicts()).toEqual(['error', 'pass']);
    expect(provider.requests).toHaveLength(5);
    await suites.resume(id);
    await suites.retryErrors(id);
    expect(await verdicts()).toEqual(Array(6).fill('pass'));
    expect(provider.requests.filter(({ body }) => body.model === 'a')).toHaveLength(6);
  });

  test.each([
    ['no_key', ({ local }) => (local.apiKey = undefined)],
    ['wrong_key', ({ local }) => (local.apiKey = 'sk-wrong-0123456789')],
    [
      'no_credit',
      ({ provider }) => {
        provider.queue('OK');
        provider.options.respond = () => failures.noCredit();
      },
    ],
    [
      'unreachable',
      async ({ local }) => {
        const gone = await startProvider();
        await gone.close();
        local.baseUrl = gone.baseUrl;
      },
    ],
  ])('pauses on %s, with no run spoiled', async (code, spoil) => {
    const { storage } = await newProfile();
    const given = await setUp(storage, { trials: 5, limits: { concurrency: 2 } });
    const { id, suites, local, provider, suite, verdicts } = given;
    const working = { ...local };
    const { respond } = provider.options;
    await spoil(given);
    await suites.resume(id);
    expect((await suite()).pause).toMatchObject({ role: 'agent', problem: { code } });
    expect(standingOf(await suite())).toBe('paused');
    expect(await verdicts()).toEqual([]);
    expect(provider.requests.length).toBeLessThanOrEqual(3);
    Object.assign(local, working);
    provider.options.respond = respond;
    await suites.resume(id);
    expect(await verdicts()).toEqual(Array(5).fill('pass'));
    expect((await suite()).pause).toBeUndefined();
  });

  test('goes on with the model name that has since been corrected, and is named after it', async () => {
    const { storage } = await newProfile();
    const { id, suites, local, provider, suite, rows, verdicts } = await setUp(storage, { agents: ['godo'] });
    provider.options.models = ['good'];
    await suites.resume(id);
    expect([await verdicts(), (await suite()).pause.problem.code]).toEqual([[], 'unknown_model']);
    local.agent = 'good';
    await suites.resume(id);
    expect(await rows()).toMatchObject(Array(3).fill({ verdict: 'pass', config: 'good' }));
    expect(await suite()).toMatchObject({
      plan: { name: 'Set · good', configs: ['good'] },
      outcome: { passRates: [1] },
    });
  });

  test('takes a correction for an agent that has a model of its own, and leaves the other alone', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, rows } = await setUp(storage, { agents: ['good', 'bettre'], trials: 1 });
    provider.options.models = ['good', 'better'];
    await suites.resume(id);
    await suites.nameModel(id, 1, 'better');
    await suites.resume(id);
    expect(await rows()).toMatchObject(['good', 'better'].map((config) => ({ config, verdict: 'pass' })));
  });

  test('keeps a model that has answered, whatever is chosen later', async () => {
    const { storage } = await newProfile();
    const { id, suites, local, provider } = await setUp(storage);
    provider.queue('OK', failures.noCredit());
    await suites.resume(id);
    local.agent = 'another';
    await suites.resume(id);
    expect(provider.requests.map(({ body }) => body.model)).toEqual(Array(7).fill('good'));
  });

  async function withFailingJudge(storage, failure) {
    const scenarios = [GREETING, { ...GREETING, id: 'strict', outputs: ['sorry'] }];
    const given = await setUp(storage, { scenarios, trials: 1, judge: 'judge' });
    given.provider.options.respond = (request) => (isJudge(request) ? failure : 'OK');
    await given.suites.resume(given.id);
    return given;
  }

  test('has its unjudged runs judged again, passed or failed', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, rows, suite, verdicts } = await withFailingJudge(storage, 'Looks fine to me.');
    expect(summarize(await rows())).toMatchObject({ unjudged: 2, passRate: undefined });
    const [asked, { spent }] = [provider.requests.length, await suite()];
    provider.options.respond = judgeReply;
    await suites.judgeAgain(id);
    expect(await verdicts()).toEqual(['pass', 'fail']);
    expect(summarize(await rows())).toMatchObject({ unjudged: 0, passRate: { mean: 0.5 } });
    expect(provider.requests.slice(asked).map(isJudge)).toEqual([true, true]);
    expect((await suite()).spent.input).toBe(spent.input + 200);
  });

  test('that was played with no judge is judged later, once', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, rows, local } = await setUp(storage, { scenarios: [GREETING], trials: 2 });
    await suites.resume(id);
    const asked = provider.requests.length;
    local.judge = 'judge';
    provider.options.respond = judgeReply;
    await suites.judge(id);
    await suites.judge(id);
    expect((await rows()).map(({ values }) => values.role_adherence)).toEqual(['C', 'C']);
    expect(provider.requests.slice(asked).map(isJudge)).toEqual([true, true]);
  });

  test('can leave a failing judge out, with no request', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, rows } = await withFailingJudge(storage, 'Looks fine to me.');
    const asked = provider.requests.length;
    await suites.leaveJudgeOut(id);
    expect(summarize(await rows())).toMatchObject({ unjudged: 0, passRate: { mean: 0.5 } });
    expect(provider.requests).toHaveLength(asked);
  });

  test('pauses for its judge too, and goes on without it', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, suite, verdicts } = await withFailingJudge(storage, failures.noCredit());
    expect((await suite()).pause).toMatchObject({ role: 'judge' });
    await suites.leaveJudgeOut(id);
    expect(await verdicts()).toEqual(['pass']);
    await suites.resume(id);
    expect(await verdicts()).toEqual(['pass', 'fail']);
    expect(provider.requests.filter(isJudge)).toHaveLength(1);
  });

  test('is scored by a saved edit of its scenario, and by the original again once that is deleted', async () => {
    const { storage } = await newProfile();
    const { id, suites, rows, provider } = await setUp(storage, { trials: 2 });
    await suites.resume(id);
    const original = await rows();
    const none = { edited: 0, restored: 0, outdated: 0 };
    await saveScenario(storage, { ...GREETING, lang: 'zh', outputs: ['抱歉'] });
    expect(await suites.rescore(id)).toEqual(none);
    for (const output of ['sorry', 'pardon']) {
      await saveScenario(storage, { ...GREETING, outputs: [output] });
      expect(await suites.rescore(id)).toEqual({ ...none, edited: 2 });
      expect(await rows()).toMatchObject(Array(2).fill({ verdict: 'fail', edited: true }));
    }
    expect(await suites.rescore(id)).toEqual(none);
    await saveScenario(storage, undefined);
    expect(await suites.rescore(id)).toEqual({ ...none, restored: 2 });
    expect(await rows()).toEqual(original);
    expect(provider.requests).toHaveLength(4);
  });

  test('does not claim to be scored by an edit that would have changed the conversation', async () => {
    const { storage } = await newProfile();
    const { id, suites, rows } = await setUp(storage, { trials: 2 });
    await suites.resume(id);
    const original = await rows();
    await saveScenario(storage, { ...GREETING, maxTurns: 1 });
    expect(await suites.rescore(id)).toEqual({ edited: 0, restored: 0, outdated: 2 });
    expect(await rows()).toEqual(original);
  });

  test('keeps a run on the edit that it was played under, where the original would have gone otherwise', async () => {
    const { storage } = await newProfile();
    const { id, suites, rows } = await setUp(storage, { trials: 1 });
    await saveScenario(storage, { ...GREETING, script: ['Good day.', '###STOP###'] });
    expect(await suites.rescore(id)).toEqual({ edited: 0, restored: 0, outdated: 0 });
    await suites.resume(id);
    await saveScenario(storage, undefined);
    expect(await suites.rescore(id)).toEqual({ edited: 0, restored: 0, outdated: 1 });
    expect(await rows()).toMatchObject([{ edited: true, turns: 1 }]);
  });

  test('is scored by the scenario that it was made from, and not by another of the same id', async () => {
    const { storage } = await newProfile();
    const { id, suites } = await setUp(storage, { trials: 1, sources: { scenario: 'own' } });
    await suites.resume(id);
    await saveScenario(storage, GREETING, 'own');
    await saveScenario(storage, { ...GREETING, outputs: ['sorry'] }, 'unrelated');
    expect(await suites.rescore(id)).toMatchObject({ edited: 0 });
    await saveScenario(storage, { ...GREETING, outputs: ['sorry'] }, 'own');
    expect(await suites.rescore(id)).toMatchObject({ edited: 1 });
  });

  test('stops when it is deleted, comes back whole, and is removed for good only later', async () => {
    const { storage } = await newProfile();
    const { id, suites, provider, verdicts } = await setUp(storage, { domain: smallDomain() });
    const open = holdAfter(provider, 3);
    const playing = suites.resume(id);
    await provider.received(4);
    const undo = await suites.delete(id);
    await playing;
    await removeDeletedSuites(storage, Date.now() - 20_000);
    await undo();
    open();
    await suites.resume(id);
    expect(await verdicts()).toEqual(['pass', 'pass', 'pass']);
    expect(provider.requests).toHaveLength(7);
    await suites.delete(id);
    await removeDeletedSuites(storage, Date.now() + 1);
    for (const table of ['suites', 'runs', 'rows']) expect((await storage.list(table)).size).toBe(0);
    // Only the database is tidied.
    expect((await storage.list('domainVersions')).size).toBe(storage.status.getState().trouble ? 1 : 0);
  });
});

test('suites of version 1 open whole, and an unfinished one goes on', async () => {
  const [run] = planRuns([GREETING], [{ label: '', settings: { customer: { kind: 'script' } } }], 1, () => 'shop');
  const said = { type: 'customer', by: { kind: 'script' }, text: 'Hello.' };
  const answer = { type: 'agent', by: model('b'), text: 'OK', calls: [], usage: { input: 7, output: 3 } };
  const oldRun = (id, name, events) => ({
    run: { ...run, id, config: name, settings: { ...run.settings, agent: model(name) }, events },
    revision: 1,
  });
  const db = await openDB('version-1', 1, {
    upgrade: (old) =>
      ['runs', 'summaries', 'worlds', 'scenarios', 'domains', 'suites', 'rows', 'files', 'lessons'].forEach((name) =>
        old.createObjectStore(name),
      ),
  });
  const playing = { concurrency: 2, tokenBudget: 5000 };
  await db.put('suites', { id: 'old', name: 'Old', created: 1, total: 3, playing, worlds: [] }, 'old');
  await db.put('suites', { id: 'logs', name: 'Logs', created: 2, total: 1, worlds: [] }, 'logs');
  for (const stored of [
    oldRun('old.0000000', 'b', [said, answer]),
    oldRun('old.0000001', 'a', []),
    oldRun('logs.0000000', 'b', [said, answer, { type: 'end', end: 'ENDED' }]),
    oldRun('deleted.0000000', 'b', []),
  ])
    await db.put('runs', stored, stored.run.id);
  db.close();

  const storage = storageNamed('version-1');
  const { suites, provider } = await setUp(storage);
  const old = reading(storage, 'old');
  expect(await old.suite()).toMatchObject({
    plan: { name: 'Old', total: 3, configs: ['b', 'a'], ...playing },
    runCount: 2,
    spent: { input: 7, output: 3 },
  });
  expect(await loadRun(storage, 'deleted.0000000')).toBeUndefined();
  await suites.resume('logs');
  expect(await reading(storage, 'logs').verdicts()).toEqual(['pass']);
  await suites.resume('old');
  expect(await old.verdicts()).toEqual(['pass', 'pass']);
  expect(provider.requests.map(({ body }) => body.model).sort()).toEqual(['a', 'a', 'b']);
});
