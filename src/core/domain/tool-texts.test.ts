import { expect, test } from 'vitest';
import { engine, playScript } from '../../testing/engine.ts';
import { acting, calling, customer, LOOKUP, problemOf, REFUND, runOf, smallDomain } from '../../testing/runs.ts';
import { toolIn } from './tool-texts.ts';

const resultsOf = async (run) =>
  (await engine.replay(run)).outcomes.flatMap(({ calls }) => calls.map(({ result }) => JSON.parse(result)));
const events = [customer('Hi'), acting(LOOKUP), calling('get_order', { order_id: 'o_1' }), acting(REFUND)];

test('descriptions are localized at any depth, and values that look like them are not', () => {
  const both = { en: 'Text', zh: '文字' };
  const parameters = (description) => ({
    properties: { default: { items: { description } }, description: { default: { description: both } } },
  });
  expect(toolIn({ name: 'a', description: { en: 'Only' }, parameters: parameters(both) }, 'zh')).toEqual({
    name: 'a',
    description: 'Only',
    parameters: parameters('文字'),
  });
});

test.each([
  ['shop@2', /^查询订单.*订单号/],
  ['shop@1', /^Look up an order.*The order's id/],
])('a Chinese run on %s offers its tools as %s', async (domain, text) => {
  const offered = [];
  await playScript(
    { id: 'a', lang: 'zh', domain, script: ['你好'] },
    ({ tools }) => (offered.push(tools[0]), { text: '好' }),
  );
  expect(offered[0].description + offered[0].parameters.properties.order_id.description).toMatch(text);
});

test('results follow the language on shop@2 alone, and the hash follows neither', async () => {
  const runs = [{}, { lang: 'zh' }, { lang: 'zh', domain: 'shop@1' }].map((scenario) => runOf(events, scenario));
  const [english, chinese, first] = await Promise.all(runs.map(resultsOf));
  expect(chinese).toMatchObject([
    { product_name: 'Lumo 电热水壶' },
    { message: '没有这个订单号，请顾客核对一下。' },
    {},
  ]);
  expect(first).toEqual(english);
  expect(english[0].product_name).toBe('Lumo Electric Kettle');
  const hashes = await Promise.all(runs.map(async (run) => (await engine.score(run)).result.hash));
  expect(new Set(hashes).size).toBe(1);
});

test('an open run follows a change of language, at its start or midway', async () => {
  const run = runOf([customer('Hi'), acting(LOOKUP)]);
  const settings = { ...run.settings, lang: 'zh' };
  const namesIn = async (changed) => (await resultsOf({ ...run, ...changed })).map((row) => row.product_name);
  expect(await namesIn({ events: [...run.events, { type: 'settings', settings }, acting(LOOKUP)] })).toEqual([
    'Lumo Electric Kettle',
    'Lumo 电热水壶',
  ]);
  expect(await namesIn({})).toEqual(['Lumo Electric Kettle']);
  expect(await namesIn({ settings })).toEqual(['Lumo 电热水壶']);
});

test.each([
  { write: ['UPDATE items SET value = :lang'] },
  { result: 'UPDATE items SET value = :lang RETURNING id' },
  { guards: [{ require: "SELECT 1 WHERE :lang = 'en'", error: 'no' }] },
])('%j cannot read the language', async (tool) => {
  expect(await problemOf(() => engine.describe(smallDomain({ tool })))).toMatchObject({
    code: 'unknown_argument',
    name: 'lang',
  });
});

test('an argument named lang keeps its value', async () => {
  const tool = { parameters: { properties: { lang: {} } }, result: 'SELECT :lang AS lang' };
  const run = runOf([customer('Hi'), calling('tool', { lang: 'fr' })], {}, smallDomain({ tool }));
  expect(await resultsOf(run)).toEqual([{ lang: 'fr' }]);
});
