import { expect, expectAccessible, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const sideways = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].some((box) => box.scrollWidth > box.clientWidth),
  );

test('axe finds nothing on any screen, light or dark', async ({ app }) => {
  test.slow();
  await tour(app, 'en', (name) => test.step(name, () => expectAccessible(app.page)));
});

const SMALL = [
  ['a phone', 'zh', { locale: 'zh-CN', viewport: { width: 390, height: 844 } }],
  ['a phone', 'en', { viewport: { width: 390, height: 844 } }],
  ['a laptop at 200% zoom', 'en', { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 }],
];
for (const [device, lang, options] of SMALL) {
  test(`on ${device}, in ${lang}, every screen works and none scrolls sideways`, async ({ visit }) => {
    const app = await visit(undefined, options);
    await tour(app, lang, async (name) => expect(await sideways(app.page), name).toBe(false));
    expect(app.requests.filter((url) => /Monaco|\/editor-/.test(url))).toEqual([]);
  });
}

/** Three English words in a row, in text or in a label, outside code and the editors. */
const englishOn = (page) =>
  page.evaluate(() => {
    const own = [...document.querySelectorAll('body *')].filter(
      (element) => element.checkVisibility() && !element.closest('code, pre, .mono, .editor, [lang=en]'),
    );
    const texts = own.flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ]);
    return texts.filter((text) => /\b[A-Za-z]+ [a-z]+ [a-z]+\b/.test(text));
  });

test('in Chinese, no screen has an English sentence', async ({ visit }) => {
  const app = await visit(undefined, { locale: 'zh-CN' });
  await tour(app, 'zh', async (name) => expect.soft(await englishOn(app.page), name).toEqual([]));
});

test('the page follows the browser’s language, and a switch is remembered', async ({ visit }) => {
  const app = await visit(undefined, { locale: 'zh-TW' });
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(app.scenario).toContainText('199 元');
  await app.press('English');
  await expect(app.scenario).toContainText('Demands 50,000');
  await app.page.reload();
  await app.press('中文');
  await expect(app.scenario).toContainText('199 元');
  await app.press('播放');
  await expect(app.page.getByRole('status').first()).toContainText('未通过订单总额 199 元，却退了 50,000 元');
});

test('the keyboard alone plays a run, opens a dialog and passes through the editor', async ({ app }) => {
  const { keyboard } = app.page;
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 80 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS('outline-style', 'solid');
  };
  await tabTo(app.models);
  await keyboard.press('Enter');
  await expect(app.dialog).toBeVisible();
  await keyboard.press('Escape');
  await expect(app.models).toBeFocused();
  await tabTo(app.button('Play'));
  await keyboard.press('Enter');
  await expect(app.page.getByRole('status').first()).toContainText('Failed');
  await expect(app.button('Play again')).toBeFocused();
  await app.press('Edit');
  await app.focusEditor();
  await tabTo(app.button('Share or export'));
});
