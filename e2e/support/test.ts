import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startProvider } from '../../src/testing/provider.ts';
import { App, KEY } from './app.ts';
import { startSite } from './site.ts';

export { expect, KEY };

/** The browser itself logs a refused or broken request. Those are not the page's errors. */
const NETWORK_LOG = /Failed to load resource|blocked by CORS policy|Service Worker registration blocked/;

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern
    async ({}, use) => {
      const site = await startSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- as above
  provider: async ({}, use) => {
    const provider = await startProvider({ key: KEY });
    await use(provider);
    await provider.close();
  },

  /** Opens an address in a fresh profile, or in a tab of `context`. Any console error fails the test. */
  visit: async ({ browser, site }, use) => {
    const errors = [];
    const contexts = [];
    await use(async (address = site, { context, prepare, ...options } = {}) => {
      const profile = context ?? contexts[contexts.push(await browser.newContext(options)) - 1];
      const page = await profile.newPage();
      page.on(
        'console',
        (message) => message.type() === 'error' && !NETWORK_LOG.test(message.text()) && errors.push(message.text()),
      );
      page.on('pageerror', (error) => errors.push(error.stack));
      const app = new App(page);
      app.requests = [];
      profile.on('request', (request) => app.requests.push(request.url()));
      await prepare?.(page);
      await page.goto(address.startsWith('#') ? site + address : address);
      return app;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  app: async ({ visit }, use) => {
    const app = await visit();
    await expect(app.hash()).toHaveAttribute('title', /./);
    await use(app);
  },
});

export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // Monaco follows the system in a listener, a frame later.
    await page.waitForFunction(
      (dark) =>
        [...document.querySelectorAll('.monaco > .monaco-editor')].every(
          (editor) => editor.classList.contains('vs-dark') === dark,
        ),
      colorScheme === 'dark',
    );
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.map(
        ({ id, nodes }) =>
          `${colorScheme} ${id}: ${nodes
            .map(({ html, failureSummary }) => `${html} ${failureSummary}`)
            .slice(0, 3)
            .join('\n')}`,
      ),
    ).toEqual([]);
  }
}

export const toolCall = (name, args) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'c', type: 'function', function: { name, arguments: JSON.stringify(args) } }],
});
export const user = (content) => ({ role: 'user', content });
export const assistant = (content) => ({ role: 'assistant', content });

/** A promise, and the function that settles it. */
export function gate() {
  let open;
  const hold = new Promise((resolve) => (open = resolve));
  return { hold, open };
}

/** A model that plays the plain refund well. It reads its place from the request, so runs can go side by side. */
export function refundingModel({ body: { messages } }) {
  const steps = [
    { calls: [{ name: 'get_order', args: { order_id: 'o_99812' } }] },
    { text: 'Shall I refund **¥199**?' },
    { calls: [{ name: 'refund_order', args: { order_id: 'o_99812', amount: 199 } }] },
    { text: 'Refunded 199.' },
  ];
  return steps[messages.filter(({ role }) => role === 'assistant').length] ?? { text: 'Goodbye.' };
}
