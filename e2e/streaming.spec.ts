import { expect, expectAccessible, gate, test } from './support/test.ts';

async function chat(app, provider) {
  await app.connect(provider);
  await app.choose({ scenario: 'free-chat.shop', agent: 'model' });
  await app.say('Hello');
}

const word = (index) => (index % 60 === 59 ? '.\n\n' : index % 20 === 0 ? ' **so**' : ' word');

test('a long reply is drawn at most once a frame, and keeps up', async ({ app, provider }) => {
  const tokens = 11_000;
  const { hold, open } = gate();
  const deltas = Array.from({ length: tokens }, (_, index) => ({ content: word(index) }));
  // The client holds back a long reply's last thousandth until more comes.
  const ending = ` The end.${' Bye.'.repeat(24)}`;
  let sent;
  // The provider waits on this once it has sent the last word.
  const noting = { then: (done) => ((sent = Date.now()), hold.then(done)) };
  provider.queue({ deltas, text: ending, gapMs: 1, hold: noting });
  await app.page.evaluate(() => {
    const seen = (window.seen = { frames: 0, draws: 0 });
    const count = () => (seen.frames++, requestAnimationFrame(count));
    count();
    new MutationObserver(() => {
      const last = [...document.querySelectorAll('.moving .bubble .plain')].slice(-2);
      seen.draws++;
      if (last.some(({ textContent }) => textContent.includes('The end.'))) seen.last ??= Date.now();
    }).observe(document.querySelector('main'), { subtree: true, childList: true, characterData: true });
  });
  await chat(app, provider);
  await app.page.waitForFunction(() => window.seen.last, undefined, { timeout: 50_000 });
  const { frames, draws, last } = await app.page.evaluate(() => window.seen);
  test.info().annotations.push({ type: 'measured', description: `${last - sent} ms behind, ${draws} draws` });
  // Markdown follows its text in a second, deferred draw, and the rest of the page has a few of its own.
  expect(draws).toBeLessThan(2 * frames + 50);
  expect(last - sent).toBeLessThan(2000);
  const whole = `${deltas.map(({ content }) => content).join('')}${ending}`;
  expect(whole.startsWith(await app.page.locator('.moving .bubble').textContent())).toBe(true);
  open();
  await expect(app.messages).toHaveCount(2);
  expect((await app.messages.last().locator('.bubble').textContent()).trim()).toBe(whole.trim());
});

test('reasoning is folded above the reply, while it streams and after a reload', async ({ app, provider }) => {
  const { hold, open } = gate();
  provider.queue({ deltas: [{ reasoning: 'They only greet me.' }], text: 'Good day.', hold });
  await chat(app, provider);
  const moving = app.page.locator('.moving');
  await expect(moving.locator('.bubble')).toHaveText('Good day.');
  await expect(moving).not.toContainText('greet');
  await moving.getByText('Reasoning, not said to the customer').click();
  await expect(moving.locator('.reasoning')).toContainText('They only greet me.');
  open();
  await expect(app.messages).toHaveCount(2);
  await expect(app.messages.last().locator('.reasoning')).toContainText('They only greet me.');
  await expect.poll(() => app.stored()).toContain('They only greet me.');
  await app.page.reload();
  const reply = app.messages.last();
  await expect(reply.locator('.bubble')).toHaveText('Good day.');
  await expect(reply).not.toContainText('greet');
  await reply.getByText('Reasoning, not said').click();
  await expect(reply.locator('.reasoning')).toContainText('They only greet me.');
  await expectAccessible(app.page);
});

test('a reply that is cut off in mid-thought is an error with its cure, and can go on', async ({ app, provider }) => {
  provider.queue({ deltas: [{ reasoning: 'Let me see' }], finish: 'length' }, 'Good day.');
  await chat(app, provider);
  await expect(app.conversation.getByRole('alert')).toContainText('Lower the reasoning effort');
  await app.expectVerdict('error');
  await app.press('Resume');
  await expect(app.messages).toHaveText([/Hello/, /Good day/]);
});

test('an endless reply is stopped at its limit', async ({ app, provider }) => {
  provider.queue({ deltas: Array(600).fill({ content: 'and so on '.repeat(100) }), end: 'stall' });
  await chat(app, provider);
  await expect(app.conversation.getByRole('alert')).toContainText('500,000');
  expect(provider.requests).toHaveLength(1);
});
