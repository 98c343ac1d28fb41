// Chromium with what an older Safari lacks taken away. The real engines are in `browsers`.
import { expect, refundingModel, test } from './support/test.ts';

const without = (remove) => ({ prepare: (page) => page.addInitScript(remove) });

test('with no more than Safari 16.4 has, a model plays, is stopped, and its run is shared', async ({
  visit,
  provider,
}) => {
  provider.options.respond = refundingModel;
  const app = await visit(
    undefined,
    without(() => {
      const lacking = [
        [AbortSignal, 'any'],
        [URL, 'canParse', 'parse'],
        [Object, 'groupBy'],
        [Map, 'groupBy'],
        [Promise, 'withResolvers', 'try'],
        [Set.prototype, 'union', 'intersection', 'difference', 'isSubsetOf'],
        [Iterator.prototype, 'map', 'filter', 'some', 'find', 'toArray'],
        [ReadableStream.prototype, Symbol.asyncIterator],
        [Element.prototype, 'checkVisibility'],
        [window, 'requestIdleCallback', 'Iterator', 'scheduler'],
      ];
      for (const [owner, ...names] of lacking) for (const name of names) delete owner[name];
    }),
  );
  await app.connect(provider);
  await app.choose({ agent: 'model', customer: 'person' });
  await app.say('Refund o_99812.');
  await expect(app.conversation).toContainText('Shall I refund ¥199?');
  const link = await app.link();
  expect(link).toContain('#run=');

  provider.options.respond = () => new Promise(() => {});
  await app.say('Yes.');
  await app.press('Stop');
  await expect(app.button('Stop')).toBeHidden();
  await app.goTo('Scenarios');
  await expect(app.page.locator('.monaco-editor .view-line').first()).toBeVisible();
});

for (const [what, remove, locale, sentence] of [
  ['that is too old', () => delete Array.prototype.toSorted, 'en-GB', 'It needs iOS or Safari 16.4'],
  ['with no WebAssembly', () => delete window.WebAssembly, 'zh-CN', '锁定模式'],
]) {
  test(`a browser ${what} is told so`, async ({ browser, site }) => {
    // Not `visit`: the page's own code may throw here.
    const page = await browser.newPage({ locale });
    await page.addInitScript(remove);
    await page.goto(site);
    await expect(page.getByRole('alert')).toContainText(sentence);
    await page.close();
  });
}
