import { inflateSync } from 'node:zlib';
import { failures } from '../src/testing/provider.ts';
import { expect, KEY, refundingModel, test } from './support/test.ts';

async function chat(app, provider, options) {
  await app.connect(provider, options);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await app.say('Hello');
}

const lookup = (id, more) => ({ name: 'get_order', args: { order_id: id }, ...more });

test('a wrong key is named, loses nothing, and the run goes on with the right one', async ({ app, provider }) => {
  await chat(app, provider, { key: 'sk-wrong-9876543210' });
  await expect(app.conversation.getByRole('alert')).toContainText('refused the API key');
  await expect(app.conversation).not.toContainText('9876543210');
  await app.expectVerdict('error');
  await app.field('Type as the customer…').fill('half a sent');
  await app.connect(provider);
  await app.press('Resume');
  await expect(app.messages).toHaveText([/Hello/, /OK/]);
  await expect(app.field('Type as the customer…')).toHaveValue('half a sent');
});

test('a 429 counts down and is retried, and Stop ends the wait at once', async ({ app, provider }) => {
  provider.queue(failures.rateLimit(300));
  await chat(app, provider);
  await expect(app.conversation).toContainText(/Trying again in \d+ s\./);
  await app.press('Stop');
  provider.queue(failures.rateLimit(1), 'At last.');
  await app.press('Play');
  await expect(app.messages.last()).toContainText('At last.');
  expect(provider.requests).toHaveLength(3);
});

for (const end of ['cut', 'reset', 'stall']) {
  test(`a stream that ends in a ${end} is retried, and its call runs once`, async ({ app, provider }) => {
    const note = { name: 'add_note', args: { order_id: 'o_99812', note: 'Ring twice' } };
    provider.queue({ calls: [note], end, gapMs: 20 }, { calls: [note] }, 'Noted.');
    await chat(app, provider, { idle: end === 'stall' && 2 });
    await expect(app.messages).toHaveText([/Hello/, /add_note/, /Noted/]);
    await expect(app.region('Database')).not.toContainText('"seq":2');
    await expect(app.region('Database')).toContainText('"seq":1');
  });
}

const FINAL_FAILURES = {
  'no credit': [failures.noCredit(), 'no credit'],
  'a billing 429': [failures.insufficientQuota(), 'no credit'],
  'an unknown model': [failures.unknownModel('gpt-4o-mini'), 'does not offer'],
  'no tool support': [failures.noToolSupport(), 'cannot call tools'],
  'a full context': [failures.contextFull(), 'no longer fits'],
  'an error in an array': [failures.inArray(400, 'Region is not served'), 'Region is not served'],
  'an error under status 200': [failures.under200(402, 'Out of credits'), 'Out of credits'],
};
for (const [name, [reply, sentence]] of Object.entries(FINAL_FAILURES)) {
  test(`${name} is explained, and not retried`, async ({ app, provider }) => {
    provider.queue(reply);
    await chat(app, provider);
    await expect(app.conversation.getByRole('alert')).toContainText(sentence);
    expect(provider.requests).toHaveLength(1);
  });
}

test('a server that allows no other origin is explained', async ({ app, provider }) => {
  provider.options.cors = false;
  await chat(app, provider);
  await expect(app.conversation.getByRole('alert')).toContainText('CORS');
});

for (const callIndex of ['none', 'zero']) {
  test(`parallel calls with the index ${callIndex} stay apart, also when the message finishes with "stop"`, async ({
    app,
    provider,
  }) => {
    provider.queue({ calls: [lookup('o_99812'), lookup('o_88123')], callIndex, finish: 'stop' }, 'Both found.');
    await chat(app, provider);
    await expect(app.page.locator('.call')).toHaveText([/o_99812/, /o_88123/]);
    await expect(app.messages.last()).toContainText('Both found.');
  });
}

test('a refused parameter is dropped, recorded and remembered', async ({ app, provider }) => {
  Object.assign(provider.options, { refuses: ['temperature'], requires: ['reasoning_effort'] });
  await chat(app, provider);
  await expect(app.messages.last()).toContainText(/temperature=null.*OK/);
  const before = provider.requests.length;
  await app.say('Again');
  await expect(app.messages).toHaveCount(4);
  expect(provider.requests).toHaveLength(before + 1);
  expect(provider.requests.at(-1).body.reasoning_effort).toBe('none');
});

test('opaque fields go back to their provider, and stay out of exports', async ({ app, provider }) => {
  provider.options.requires = ['reasoning_content', 'thought_signature'];
  const deltas = [
    { reasoning_content: 'private musing' },
    { reasoning_details: [{ type: 'reasoning.text', text: 'detail' }] },
  ];
  provider.queue(
    { deltas, calls: [lookup('o_99812', { extra: { google: { thought_signature: 'signed' } } })] },
    'Found.',
  );
  await chat(app, provider);
  await expect(app.messages.last()).toContainText('Found.');
  expect(provider.requests).toHaveLength(2);
  expect(JSON.stringify(provider.requests[1].body)).toMatch(/(?=.*private musing)(?=.*signed)(?=.*reasoning_details)/);
  await app.press('Share');
  expect(await app.download('Run')).not.toMatch(/musing|signed|127\.0\.0\.1/);
});

test('a malformed call is asked for again, and a reply at the length limit is an error', async ({ app, provider }) => {
  provider.queue(failures.toolUseFailed(), { text: 'This was lo', finish: 'length' });
  await chat(app, provider);
  await expect(app.conversation.getByRole('alert')).toContainText('before it had finished');
});

test('Anthropic gets its browser header, and Qwen’s quota error passes', async ({ app, provider }) => {
  await chat(app, provider, { preset: 'anthropic' });
  await expect(app.messages).toHaveCount(2);
  expect(provider.requests[0].headers['anthropic-dangerous-direct-browser-access']).toBe('true');
  await app.connect(provider, { preset: 'qwen' });
  provider.queue(failures.insufficientQuota(), 'Through.');
  await app.say('Again');
  await expect(app.messages.last()).toContainText('Through.');
});

test('Test connection says what it found, and the provider’s models are suggested', async ({ app, provider }) => {
  provider.options.models = ['gpt-4o-mini', 'house-model'];
  provider.queue({ calls: [{ name: 'ping', args: { word: 'hello' } }] });
  await app.connect(provider);
  await app.models.click();
  await expect(app.dialog.locator('datalist option[value=house-model]')).toBeAttached();
  await app.press('Test connection');
  await expect(app.dialog).toContainText('The model called the test tool.');
  await app.press('Use as the agent');
  await expect(app.field('Agent')).toHaveValue('model');
});

test('the key is bound to its address, and is forgotten unless it is to be remembered', async ({ app, provider }) => {
  await app.connect(provider);
  await app.models.click();
  await app.field('Base URL').fill(`${provider.baseUrl}/other`);
  await expect(app.field('API key')).toHaveValue('');
  await app.field('Base URL').fill(provider.baseUrl);
  await expect(app.field('API key')).toHaveValue(KEY);

  await app.page.reload();
  await app.models.click();
  await expect(app.field('API key')).toHaveValue('');
  await app.field('API key').fill(KEY);
  await app.field('Remember on this device').check();
  await app.page.reload();
  await app.models.click();
  await expect(app.field('API key')).toHaveValue(KEY);
  await app.field('Remember on this device').uncheck();
  expect(await app.stored()).not.toContain(KEY);
});

test('a planted key is in no link, export, store or error text', async ({ app, provider }) => {
  provider.queue(
    { text: `Your key is ${KEY}`, calls: [lookup('o_99812')] },
    failures.error(400, `Bad request from ${KEY}`),
  );
  provider.options.respond = refundingModel;
  await app.connect(provider);
  await app.play({ scenario: 'A-01', agent: 'model' }, 'error');
  await expect(app.conversation).toContainText('Bad request from');
  const texts = [await app.page.locator('main').innerHTML(), await app.stored()];
  await app.press('Share');
  for (const format of ['Run', 'OpenAI messages', 'Markdown']) texts.push(await app.download(format));
  texts.push(String(inflateSync(Buffer.from((await app.link()).split('#run=2.')[1], 'base64url'))));
  expect(provider.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  for (const text of texts) {
    expect(text).toContain('o_99812');
    expect(text).not.toContain(KEY.slice(3));
  }
});
