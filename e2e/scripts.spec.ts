import { linkTo } from '../dist/index.js';
import { ENDLESS, hashPart, hotel, playInNode, STAMP } from './support/hotel.ts';
import { expect, test } from './support/test.ts';
import { editor, problems, writeFile } from './support/workbench.ts';

test('a script’s run from Node has the same hash in the page, in another time zone', async ({ visit }) => {
  const run = await playInNode(STAMP);
  const app = await visit(hashPart(await linkTo(run)), { timezoneId: 'Asia/Shanghai' });
  await expect(app.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  await app.expectVerdict('pass');
  expect((await app.outcome()).hash).toContain(run.hash);
});

for (const { what, body, sentence } of ENDLESS) {
  test(`an endless ${what} is stopped in the page as in Node`, async ({ visit }) => {
    const run = await playInNode(`() => { ${body} }`);
    expect(run.end).toBe('ERROR');
    const app = await visit(hashPart(await linkTo(run)));
    await expect(app.page.getByRole('main')).toContainText(sentence);
  });
}

test('tools are edited one at a time as code, tried, and saved into domain.json', async ({ visit }) => {
  const app = await visit();
  await app.pick(['hotel.json', JSON.stringify(hotel(STAMP))]);
  await app.press('Edit tools');
  await expect(editor(app)).toContainText('Math.random()');
  await app.write('({ room }) => {\n  return room +* 2;\n}');
  await expect(problems(app)).toHaveText([/line 2.*SyntaxError/]);
  await app.write('({ room }) => ({ fee: room * 15 })');
  await expect(app.button('Save')).toBeEnabled();
  await app.page.getByRole('form', { name: 'book' }).getByLabel('room').fill('2');
  await app.press('Call');
  await expect(app.region('Try a tool')).toContainText(/fee\s*30/);

  await app.press('Canned tool');
  await app.field('Name').fill('weather');
  await app.write('{"sky": ');
  await expect(problems(app)).toHaveAttribute('data-code', 'bad_json');
  await app.page.reload();
  await expect(editor(app)).toContainText('"sky":');
  await expect(app.button('Save')).toBeDisabled();
  await app.write('{"sky": "clear"}');

  await app.press('SQL tool');
  await app.press('Add: Guard');
  await app.write('SELECT 1\nFROM room');
  await expect(problems(app)).toContainText('Did you mean rooms');
  await app.page.reload();
  await expect(editor(app)).toContainText('FROM room');
  await app.press('Remove guard 1');
  await app.press('Remove this tool');
  await app.press('Undo');
  await expect(app.field('Name')).toHaveValue('tool_3');
  await expect(app.button('Save')).toBeEnabled();
  expect(JSON.parse(await app.download('Export')).tools).toMatchObject([
    { name: 'book', script: '({ room }) => ({ fee: room * 15 })' },
    { name: 'weather', returns: { sky: 'clear' } },
    { name: 'tool_3', guards: [], result: 'SELECT :id AS id' },
  ]);
});

test('a template whose policy is rewritten in one language warns of the other', async ({ visit }) => {
  const app = await visit('#/domains');
  await app.press('Start from the template');
  await writeFile(app, 'policy.en.md', 'You work at a hotel.');
  await expect(app.page.locator('.note.pending')).toContainText('policy.zh.md is still');
  await app.press('Empty it');
  await expect(app.button('Save')).toBeEnabled();
  expect(JSON.parse(await app.download('Export')).policy).toEqual({ en: 'You work at a hotel.' });
});

test('a script’s link opens with no network', async ({ visit }) => {
  const link = hashPart(await linkTo(await playInNode(STAMP)));
  const { page } = await visit(undefined, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.context().setOffline(true);
  const offline = await visit(link, { context: page.context() });
  await offline.expectVerdict('pass');
});
