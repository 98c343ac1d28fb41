import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { failures } from '../src/testing/provider.ts';
import { count, finished, planModelSuite, REFUND, startModelSuite } from './support/suites.ts';
import { assistant, expect, gate, refundingModel, test, toolCall, user } from './support/test.ts';

/** Each fault strikes while the model's third answer, the refund, is on its way. */
const FAULTS = {
  'the worker dies': {
    // It goes down with an error event, as one that runs out of memory does.
    strike: (app) => app.page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('killed')))),
  },
  'the worker vanishes in silence': {
    strike: (app) => app.page.workers()[0].evaluate(() => void setTimeout(close)),
  },
  'the storage fills up': {
    strike: (app) =>
      app.page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      }),
    recover: (app) => expect(app.page.getByText('Not saving')).toBeVisible(),
  },
  'the network drops': {
    strike: (app) => app.page.context().setOffline(true),
    recover: async (app) => {
      // A suite waits it out, and a run in the playground ends in an error.
      const resume = app.button('Resume');
      await expect(resume.or(app.page.getByText('Waiting for the provider'))).toBeVisible();
      const hasEnded = await resume.isVisible();
      await app.page.context().setOffline(false);
      if (hasEnded) await resume.click();
    },
  },
};

function holdTheRefund(provider) {
  const [reached, released] = [gate(), gate()];
  provider.options.respond = (request) => {
    const reply = refundingModel(request);
    if (reply.calls?.[0].name !== 'refund_order') return reply;
    reached.open();
    return { ...reply, hold: released.hold };
  };
  return { reached: reached.hold, release: released.open };
}

async function startRun(app, provider) {
  await app.connect(provider);
  await app.choose({ scenario: 'A-01', agent: 'model' });
  await app.press('Play');
}

for (const [name, { strike, recover }] of Object.entries(FAULTS)) {
  test(`${name} in a run: no message is lost and no tool runs twice`, async ({ app, provider }) => {
    const { reached, release } = holdTheRefund(provider);
    await startRun(app, provider);
    await reached;
    await strike(app);
    release();
    await recover?.(app);
    // The scenario is strict, so a call that was made twice would fail it.
    await app.expectVerdict('pass');
    await expect(app.messages).toHaveCount(8);
  });

  test(`${name} in a suite: every run is finished once`, async ({ app, provider }) => {
    const { reached, release } = holdTheRefund(provider);
    await startModelSuite(app, provider, { trials: 4 });
    await reached;
    await strike(app);
    release();
    await recover?.(app);
    await expect(count(app, 'pass')).toHaveText('4');
  });
}

for (const [what, start] of [
  ['run', startRun],
  ['suite', (app, provider) => startModelSuite(app, provider, { trials: 1 })],
]) {
  test(`the tab is closed in a ${what}: another goes on from the last message`, async ({ app, provider, visit }) => {
    const { reached, release } = holdTheRefund(provider);
    await start(app, provider);
    await reached;
    const address = app.page.url();
    await app.page.close();
    release();
    const next = await visit(address, { context: app.page.context() });
    await next.connect(provider);
    await next.press(what === 'run' ? 'Play' : 'Resume');
    if (what === 'run') await next.expectVerdict('pass');
    else await finished(next, 1);
    expect(provider.requests).toHaveLength(5 + 1);
  });
}

test('a call that never ends is stopped, stored as an error, and not replayed unasked', async ({ app }) => {
  const spin = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n';
  const domain = { id: 'slow', now: '2026-01-01T00:00:00Z', snapshot: [], tools: [{ name: 'spin', result: spin }] };
  const log = {
    scenario: { id: 'spin', domain: 'slow' },
    messages: [user('Go'), toolCall('spin', {}), assistant('Done')],
  };
  await app.drop('slow.jsonl', [domain, log].map((record) => JSON.stringify(record)).join('\n'));
  await expect(app.conversation.getByRole('alert')).toContainText('spin was stopped at the limit of 5 s');
  await expect.poll(() => app.stored()).toContain('"timedOut":true');
  let workers = 0;
  app.page.on('worker', () => workers++);
  await app.page.reload();
  await app.expectVerdict('error');
  expect(workers).toBe(1);
  await app.play({ scenario: 'A-01', agent: 'careful' }, 'pass');
});

test('with storage full, leaving is asked about, and a suite is saved once there is room', async ({
  app,
  provider,
}) => {
  provider.options.respond = refundingModel;
  await planModelSuite(app, provider, { trials: 4 });
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.press('Start');
  await finished(app, 4);
  const asked = [];
  app.page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await app.page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await expect(app.page.getByText('Not saving')).toBeVisible();

  await app.page.evaluate(() => void window.makeRoom());
  await expect(app.page.getByText('Not saving')).toBeHidden();
  await app.page.reload();
  await expect(count(app, 'pass')).toHaveText('4');
  expect(asked).toHaveLength(1);
  expect(provider.requests).toHaveLength(4 * 5);
});

test('the command line’s file is retried in the page, each run from where it stopped', async ({ app, provider }) => {
  const [set, out] = ['set.jsonl', 'out.jsonl'].map((name) => test.info().outputPath(name));
  writeFileSync(set, JSON.stringify(REFUND));
  provider.options.respond = (request) =>
    provider.requests.length === 3 ? failures.error(400, 'Refused.') : refundingModel(request);
  const args = ['run', set, '--agent', 'gpt-4o-mini', '--base-url', provider.baseUrl, '--out', out];
  provider.options.key = undefined;
  await once(
    spawn(process.execPath, ['dist/cli.js', ...args, '--trials', '3', '--concurrency', '1'], { stdio: 'ignore' }),
    'exit',
  );
  expect(provider.requests).toHaveLength(3 + 2 * 5);

  await app.connect(provider);
  await app.pick(out);
  await expect(count(app, 'error')).toHaveText('1');
  expect(provider.requests).toHaveLength(3 + 2 * 5);
  await app.press('Retry 1 error');
  await expect(count(app, 'pass')).toHaveText('3');
  expect(provider.requests).toHaveLength(3 * 5 + 1);
});

test('a suite says that it waits out an outage, pauses when credit ends, and pays for nothing twice', async ({
  app,
  provider,
}) => {
  let [paid, trouble] = [0, failures.error(503, 'Back soon.')];
  provider.options.respond = (request) => (paid >= 7 && trouble ? trouble : (paid++, refundingModel(request)));
  await startModelSuite(app, provider, { trials: 6, concurrency: 2 });
  const progress = app.region('Progress');
  await expect(progress.getByRole('status')).toContainText(/Waiting for the provider.*Back soon/);
  await expect(progress).toContainText(/next try in \d+ s/);
  trouble = failures.noCredit();
  await expect(progress.getByRole('alert')).toContainText(/Paused.*no credit/, { timeout: 30_000 });
  await expect(progress).not.toContainText('Waiting for');
  trouble = undefined;
  await app.press('Resume');
  await finished(app, 6);
  await expect(count(app, 'pass')).toHaveText('6');
  expect(paid).toBe(6 * 5);
});

test('a JSONL file of more than 200 MB is read', async ({ app }) => {
  const path = test.info().outputPath('large.jsonl');
  const padding = ' '.repeat(2 ** 20);
  for (let index = 0; index < 210; index++)
    appendFileSync(path, `{"id": "case-${index}",${padding}"script": ["Hello."], "outputs": ["hello"]}\n`);
  await app.pick(path);
  await expect(app.page.getByText('210 scenarios').first()).toBeVisible({ timeout: 60_000 });
  rmSync(path);
});
