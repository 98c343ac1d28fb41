import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const KEY = 'sk-planted-0123456789abcdefghij';

/** The page in a user's words. */
export class App {
  constructor(page) {
    this.page = page;
  }

  button = (name, within = this.page) => within.getByRole('button', { name, exact: true });
  field = (label, within = this.page) => within.getByLabel(label, { exact: true });
  region = (name) => this.page.getByRole('region', { name, exact: true });
  score = (name) => this.page.locator(`[data-scorer=${name}]`);
  hash = (which = 'now') => this.page.locator(`[data-hash=${which}]`);
  press = (name, within) => this.button(name, within).click();
  goTo = (name) => this.page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** The open scenario's title. */
  get scenario() {
    return this.page.locator('.scenario-button');
  }

  /** The header's way to the models. */
  get models() {
    return this.page.locator('[data-opens=models]');
  }

  get messages() {
    return this.page.locator('.conversation li:is(.customer, .agent)');
  }

  get conversation() {
    return this.page.locator('.conversation');
  }

  async expectVerdict(verdict) {
    await expect(this.page.locator('.verdict')).toHaveAttribute('data-verdict', verdict);
  }

  /** Waits until a run is stored, and its address has taken the place of this one. */
  async expectOtherRun(before) {
    await expect(this.page).toHaveURL(({ href, hash }) => href !== before && hash.startsWith('#/play/'));
  }

  async expectScores(values) {
    for (const [name, value] of Object.entries(values))
      await expect(this.score(name)).toHaveAttribute('data-value', value);
  }

  /** The hash and every score, to hold against another page's. */
  async outcome() {
    await expect(this.hash()).toHaveAttribute('title', /./);
    const scores = await this.page.locator('[data-scorer]').evaluateAll((rows) => rows.map((row) => row.dataset.value));
    return { hash: await this.hash().getAttribute('title'), scores };
  }

  async choose({ scenario, customer, agent }) {
    if (scenario) {
      const before = this.page.url();
      await this.scenario.click();
      await this.dialog.locator(`[data-key="${scenario.includes('.') ? scenario : `shop.en.${scenario}`}"]`).click();
      await this.expectOtherRun(before);
    }
    if (customer) await this.field('Customer').selectOption(customer);
    if (agent) await this.field('Agent').selectOption(agent);
  }

  async play(choices, verdict) {
    await this.choose(choices);
    await this.page.getByRole('button', { name: /^Play( again)?$/ }).click();
    await this.expectVerdict(verdict);
    await expect(this.button('Play again')).toBeVisible();
  }

  async say(text) {
    const box = this.page.locator('.message-box');
    await box.getByRole('textbox').fill(text);
    await expect(box.getByRole('button')).toBeEnabled();
    await box.getByRole('textbox').press('Enter');
  }

  async call(tool, args = {}) {
    await this.page.locator('.tool-desk > .row > select').selectOption(tool);
    const form = this.page.getByRole('form', { name: tool });
    for (const [name, value] of Object.entries(args)) await form.locator(`[name=${name}]`).fill(String(value));
    await form.getByRole('button').click();
    await expect(this.conversation.locator('li').last()).toContainText(tool);
  }

  async connect(provider, { key = KEY, model = 'gpt-4o-mini', preset = 'custom', idle, judge = false } = {}) {
    await this.models.click();
    await this.field('Provider').selectOption(preset);
    await this.field('Base URL').fill(provider.baseUrl);
    await this.field('API key').fill(key);
    await this.field('Model', this.dialog).fill(model);
    await this.page.getByLabel('judge each run').setChecked(judge);
    if (idle) await this.page.getByLabel('Give up').fill(String(idle));
    await this.press('Done');
  }

  async link() {
    const share = this.page.getByRole('banner').getByRole('button', { name: 'Share' });
    // On other screens than the playground, the caller has asked for the dialog, which may be on its way.
    await expect(this.dialog.or(share).first()).toBeVisible();
    if (!(await this.dialog.isVisible())) await share.click();
    await expect(this.field('Link')).toHaveValue(/#/);
    const link = await this.field('Link').inputValue();
    await this.press('Close', this.dialog);
    return link;
  }

  async download(name, within) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name, within)]);
    return readFileSync(await download.path(), 'utf8');
  }

  /** Takes paths, or `[name, content]` pairs. */
  async pick(...files) {
    await this.page
      .locator('header')
      .getByRole('button', { name: /^(Import|导入)$/ })
      .click();
    const given = files.map((file) =>
      Array.isArray(file) ? { name: file[0], mimeType: 'text/plain', buffer: Buffer.from(file[1]) } : file,
    );
    await this.dialog.locator('input[type=file]:not([webkitdirectory])').setInputFiles(given);
  }

  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], fileName));
        return transfer;
      },
      [name, content],
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** A paste event on whatever has the focus. */
  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.activeElement.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  async focusEditor() {
    await this.page.locator('.monaco').click({ position: { x: 200, y: 60 } });
  }

  async write(content) {
    await this.focusEditor();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.press('Delete');
    await this.paste(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
  }

  /** All that the page has stored, as one text. */
  async stored() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('rehearsal'));
      const tables = {};
      for (const name of db.objectStoreNames) {
        const store = db.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        tables[name] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      db.close();
      return JSON.stringify({ tables, local: { ...localStorage }, session: { ...sessionStorage } });
    });
  }
}
