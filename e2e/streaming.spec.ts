import { expect, gate, test } from './support/test.ts';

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
  let sent;
  // The provider waits on this once it has sent the last word.
  const noting = { then: (done) => ((sent = Date.now()), hold.then(done)) };
  provider.queue({ deltas, text: ' The end.', gapMs: 1, hold: noting });
  await app.page.evaluate(() => {
    const seen = (window.seen = { frames: 0, draws: 0 });
    const count = () => (seen.frames++, requestAnimationFrame(count));
    count();
    new MutationObserver(() => {
      const last = document.querySelector('.moving .bubble .plain:last-child');
      seen.draws++;
      if (last?.textContent.endsWith('The end.')) seen.last ??= Date.now();
    }).observe(document.querySelector('main'), { subtree: true, childList: true, characterData: true });
  });
  await chat(app, provider);
  await app.page.waitForFunction(() => window.seen.last, undefined, { timeout: 50_000 });
  const { frames, draws, last } = await app.page.evaluate(() => window.seen);
  test.info().annotations.push({ type: 'measured', description: `${last - sent} ms behind, ${draws} draws` });
  // Markdown follows its text in a second, deferred draw, and the rest of the page has a few of its own.
  expect(draws).toBeLessThan(2 * frames + 50);
  expect(last - sent).toBeLessThan(2000);
  const whole = `${deltas.map(({ content }) => content).join('')} The end.`;
  expect(await app.page.locator('.moving .bubble').textContent()).toBe(whole);
  open();
  await expect(app.messages).toHaveCount(2);
  expect((await app.messages.last().locator('.bubble').textContent()).trim()).toBe(whole.trim());
});
