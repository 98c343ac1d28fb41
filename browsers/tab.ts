import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE = { timeout: 90_000, intervals: [100, 250] };
const [ENTER, CONTROL] = ['\uE007', '\uE009'];

/** Runs in the page: the first visible element of a selector, with this name if one is given. */
function find(selector, name) {
  const named = (element) =>
    [element.ariaLabel, element.textContent, element.labels?.[0]?.firstChild.textContent].some(
      (text) => text?.trim() === name,
    );
  return [...document.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length > 0 && !element.disabled && (!name || named(element)),
  );
}

/** A browser's tab in a user's words. Each action waits until it can be done. */
export class Tab {
  constructor(session) {
    this.send = session.send;
  }

  run = (work, ...args) => this.send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args });
  screenshot = async () => Buffer.from(await this.send('GET', '/screenshot'), 'base64');
  reload = () => this.send('POST', '/refresh', {});
  open = (url) => this.send('POST', '/url', { url });

  /** An assertion on the text, or a property, of the first match. It is tried until it holds. */
  expect(selector, property = 'textContent') {
    const read = (query, name) => document.querySelector(query)?.[name] ?? '';
    return expect.poll(() => this.run(read, selector, property), { ...PATIENCE, message: selector });
  }

  see = (selector) => this.expect(selector, 'tagName').not.toBe('');

  async #with(selector, name, act) {
    await expect(async () => {
      const element = await this.run(find, selector, name ?? null);
      expect(element, `${selector} ${name ?? ''}`).toBeTruthy();
      await this.run((found) => found.scrollIntoView({ block: 'center' }), element);
      await act(`/element/${element[ELEMENT]}`, element);
    }).toPass(PATIENCE);
  }

  click = (selector, name) => this.#with(selector, name, (path) => this.send('POST', `${path}/click`, {}));
  press = (name) => this.click('button, a', name);
  type = (selector, text) => this.#with(selector, null, (path) => this.send('POST', `${path}/value`, { text }));

  /** A list's options are drawn by the system, where no driver reaches. */
  choose = (selector, value, name) =>
    this.#with(selector, name, async (_, element) => {
      const pick = (list, wanted) => {
        list.value = wanted;
        return list.value === wanted && list.dispatchEvent(new Event('change', { bubbles: true }));
      };
      expect(await this.run(pick, element, value), value).toBe(true);
    });

  /** Presses keys on whatever has the focus, with Control held if `control` is set. */
  keys(text, { control = false } = {}) {
    const strokes = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    const actions = control
      ? [{ type: 'keyDown', value: CONTROL }, ...strokes, { type: 'keyUp', value: CONTROL }]
      : strokes;
    return this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  async say(text) {
    await this.type('.message-box textarea', text);
    await this.see('.message-box button:enabled');
    await this.keys(ENTER);
    await this.expect('.conversation').toContain(text);
  }

  async call(tool, args = {}) {
    await this.choose('.tool-desk > .row > select', tool);
    for (const [name, value] of Object.entries(args)) await this.type(`.tool-form [name=${name}]`, String(value));
    await this.click('.tool-form button');
    await this.expect('.conversation').toContain(tool);
  }

  async drop(name, content) {
    await this.see('main');
    const drop = (fileName, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    };
    await this.run(drop, name, content);
  }
}
