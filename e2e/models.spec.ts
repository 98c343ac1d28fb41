import { finished, planModelSuite } from './support/suites.ts';
import { expect, expectAccessible, gate, KEY, refundingModel, test } from './support/test.ts';

async function enter(app, provider, key = KEY) {
  await app.field('Base URL').fill(provider.baseUrl);
  await app.field('API key').fill(key);
}

/** Answers in a server's place, so that nothing is sent to it. */
const json = (route, body) => route.fulfill({ json: body, headers: { 'access-control-allow-origin': '*' } });
const listOf = (...names) => ({ data: names.map((id) => ({ id })) });

test('a pasted key brings the provider’s models, and a default that is gone gives way', async ({ app, provider }) => {
  provider.options.models = ['house-large', 'house-small'];
  await app.press('Try your model');
  await enter(app, provider);
  await expect(app.dialog).toContainText('Choose one of the provider’s models.');
  await expect(app.button('Start chatting')).toBeDisabled();
  await expectAccessible(app.page);
  await app.field('The provider’s models').selectOption('house-small');
  await expect(app.dialog).toContainText('The provider lists 2 models.');
  // The judge's default is gone too.
  await expect(app.dialog).toContainText('Have house-small judge');
  await app.press('Start chatting');
  await app.say('Hello');
  await expect(app.messages).toHaveCount(2);
  expect(provider.requests.map(({ body }) => body.model)).toEqual(['house-small']);
});

test('a default that is gone gives way though the dialog was closed at once', async ({ app, provider }) => {
  const closed = gate();
  await app.page.route(`${provider.baseUrl}/models`, (route) => closed.hold.then(() => json(route, listOf('only'))));
  await app.models.click();
  await enter(app, provider);
  await app.press('Done');
  closed.open();
  await expect(app.field('Agent')).toContainText('only');
});

test('a name that the user typed stays, though it is not listed', async ({ app, provider }) => {
  provider.options.models = ['only'];
  await app.models.click();
  await app.field('Model').fill('mine');
  await enter(app, provider);
  await expect(app.dialog).toContainText('The provider does not list mine.');
  await expect(app.field('Model')).toHaveValue('mine');
});

test('a local preset is asked with no key, and its only model is taken', async ({ app }) => {
  const asked = [];
  await app.page.route('http://localhost:8000/**', (route) => {
    asked.push(JSON.stringify(route.request().headers()));
    return json(route, listOf('served/model'));
  });
  await app.models.click();
  await app.field('API key').fill(KEY);
  await app.field('Provider').selectOption('vllm');
  await expect(app.field('Model')).toHaveValue('served/model');
  expect(asked).toHaveLength(1);
  expect(asked[0]).not.toContain(KEY);
});

test('a late list from an earlier address is ignored', async ({ app, provider }) => {
  const [reached, late, answered] = [gate(), gate(), gate()];
  await app.page.route(`${provider.baseUrl}/old/models`, async (route) => {
    reached.open();
    await late.hold;
    await json(route, listOf('stale')).finally(answered.open);
  });
  provider.options.models = ['fresh'];
  await app.models.click();
  await enter(app, { baseUrl: `${provider.baseUrl}/old` });
  await reached.hold;
  await enter(app, provider);
  await expect(app.field('Model')).toHaveValue('fresh');
  late.open();
  await answered.hold;
  await app.press('Test connection');
  await expect(app.dialog).toContainText('Connected');
  await expect(app.field('Model')).toHaveValue('fresh');
});

test('a list that cannot be had is mentioned, and blocks nothing', async ({ app, provider }) => {
  await app.press('Try your model');
  await enter(app, provider, 'sk-wrong-9876543210');
  await expect(app.dialog).toContainText(/could not be listed.*refused the API key/);
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
  await expect(app.button('Start chatting')).toBeEnabled();
});

test('the API follows the address until it is chosen, and is stored', async ({ visit, provider }) => {
  const roles = { agent: { endpoint: { preset: 'openai', baseUrl: 'https://api.openai.com/v1' }, model: 'gpt-4o' } };
  const version1 = JSON.stringify({ roles: { ...roles, customer: { model: '' }, judge: { model: '' } } });
  const prepare = (page) => page.addInitScript((old) => (localStorage['rehearsal.models'] ??= old), version1);
  const app = await visit(undefined, { prepare });
  await app.models.click();
  await expect(app.field('Model')).toHaveValue('gpt-4o');
  await expect(app.field('API')).toHaveValue('responses');
  await app.field('Base URL').fill(provider.baseUrl);
  await expect(app.field('API')).toHaveValue('chat');
  await app.field('API').selectOption('Responses');
  await app.page.reload();
  await app.models.click();
  await expect(app.field('API')).toHaveValue('responses');
  await app.field('API key').fill(KEY);
  const sent = app.page.waitForRequest(`${provider.baseUrl}/responses`);
  await app.press('Test connection');
  expect((await sent).postDataJSON()).toMatchObject({ model: 'gpt-4o', store: false });
});

test('Azure shows the form of its address, and takes a deployment’s name', async ({ app, provider }) => {
  await app.models.click();
  await app.field('Provider').selectOption('azure');
  await expect(app.field('Base URL')).toHaveAttribute('placeholder', /openai\.azure\.com/);
  await enter(app, provider);
  await app.field('Model (your deployment’s name)').fill('my-deployment');
  await app.press('Test connection');
  await expect(app.dialog).toContainText('Connected');
  await expect(app.dialog).not.toContainText(/Asking|lists/);
  expect(provider.requests[0]).toMatchObject({ headers: { 'api-key': KEY }, body: { model: 'my-deployment' } });
});

test('reasoning effort is sent, stays for the next scenario, and is cleared by its chip', async ({ app, provider }) => {
  await app.connect(provider);
  await app.choose({ agent: 'model' });
  await app.press('Prompt and settings');
  await app.field('Reasoning effort').selectOption('high');
  await app.press('Done');
  await app.choose({ scenario: 'free-chat.shop' });
  await app.say('Hello');
  await expect(app.messages).toHaveCount(2);
  await app.press('Clear “Reasoning effort: high”');
  await app.say('Again');
  await expect(app.messages).toHaveCount(4);
  expect(provider.requests.map(({ body }) => body.reasoning_effort)).toEqual(['high', undefined]);
});

test('a suite compares two efforts of one model', async ({ app, provider }) => {
  provider.options.respond = refundingModel;
  await planModelSuite(app, provider, { trials: 1, concurrency: 1 });
  await app.field('Reasoning effort').selectOption('low');
  await app.press('Add an agent to compare');
  await app.field('Reasoning effort').last().selectOption('high');
  await app.press('Start');
  await finished(app, 2);
  await expect(app.region('Answer')).toContainText('gpt-4o-mini (high)');
  const efforts = provider.requests.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual([...Array(5).fill('low'), ...Array(5).fill('high')]);
});

test('the window that the server reports gives the warning, unless one is typed', async ({ app, provider }) => {
  await app.page.route(`${provider.baseUrl}/models`, (route) =>
    json(route, { data: [{ id: 'gpt-4o-mini', max_model_len: 5000 }] }),
  );
  provider.queue({ text: 'Hello.', usage: { input: 4500, output: 10 } });
  await app.connect(provider);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await app.say('Hello');
  await expect(app.conversation.locator('.note.pending')).toContainText('5,000');
  await app.press('Prompt and settings');
  await expect(app.field('Context window (tokens)')).toHaveAttribute('placeholder', '5000');
  await app.field('Context window (tokens)').fill('50000');
  await app.press('Done');
  await app.say('Again');
  await expect(app.messages).toHaveCount(4);
  await expect(app.conversation.locator('.note.pending')).toHaveCount(0);
});

test('a report says what the client changed and what was cut off', async ({ app, provider }) => {
  Object.assign(provider.options, { respond: refundingModel, refuses: ['temperature'] });
  provider.queue({ text: 'This was lo', finish: 'length' });
  await planModelSuite(app, provider, { trials: 3, concurrency: 1 });
  await app.press('Start');
  await finished(app, 3);
  await expect(app.region('Answer')).toContainText('In 2 runs, gpt-4o-mini was asked without temperature');
  await expect(app.region('Answer')).toContainText('In 1 run, a prompt or a reply was cut off.');
});

test('a hosted page that the browser keeps from a local server says so', async ({ visit, site, provider }) => {
  const hosted = 'https://hosted.test';
  const prepare = async (page) => {
    await page.context().route(`${hosted}/**`, async (route) => {
      const { pathname } = new URL(route.request().url());
      await route.fulfill({ response: await route.fetch({ url: new URL(pathname, site).href }) });
    });
    // Granting nothing denies every permission.
    await page.context().grantPermissions([], { origin: hosted });
  };
  const app = await visit(`${hosted}/`, { prepare });
  await app.connect(provider);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await app.say('Hello');
  await expect(app.conversation.getByRole('alert')).toContainText('The browser does not let this page reach');
  expect(provider.requests).toEqual([]);
});
