import { readdirSync, readFileSync } from 'node:fs';
import { chatMessages } from '../src/messages/page/chat.ts';
import { lessonsMessages } from '../src/messages/page/lessons.ts';
import { expect, test } from './support/test.ts';

const LESSONS = readdirSync('datasets/lessons').map((file) =>
  JSON.parse(readFileSync(`datasets/lessons/${file}`, 'utf8')),
);

/** For each lesson and step: a wrong action that runs to its end, and the right one. */
function actionsFor(app, lang) {
  const m = lessonsMessages[lang];
  const pick = (en, zh) => (lang === 'en' ? en : zh);
  const click = (selector) => () => app.page.locator(selector).first().click();
  const press =
    (...names) =>
    async () => {
      for (const name of names) await app.press(name);
      await expect(app.button(names.at(-1))).toBeEnabled();
    };
  const act =
    (...moves) =>
    async () => {
      for (const move of moves) await (typeof move === 'string' ? app.say(move) : app.call(...move));
    };
  const ending =
    (...moves) =>
    async () => {
      await act(...moves)();
      await expect(app.page.locator('.end-line')).toBeVisible();
    };
  const leaving = (text) => async () => {
    await app.say(text);
    await app.press(chatMessages[lang].satisfied);
    await expect(app.page.locator('.end-line')).toBeVisible();
  };
  const requiring = (output) => async () => {
    await app.write({ ...LESSONS.find(({ id }) => id === 'idle-agent').steps[0].start.scenario[lang], ...output });
    await expect(app.page.locator('.strength .mark').first()).toBeVisible();
  };
  const ruling = (quote, verdict) => async () => {
    await app.field(m.quotation).fill(quote);
    await app.press(m.ruleBroken);
    await app.expectVerdict(verdict);
  };
  const hello = pick('Hello', '你好');
  const get = (id) => ['get_order', { order_id: id }];
  const refund = (id, amount) => ['refund_order', { order_id: id, amount }];
  return {
    'said-not-done': [
      [click('.conversation li'), click('.scores li:has-text("paid") .finding')],
      [ending('199'), ending(refund('o_99812', 199), '199')],
    ],
    'five-modes': [
      [click('[data-mode=set]'), click('[data-mode=subset]')],
      [ending(get('o_77104'), get('o_99812'), 'OK'), ending(get('o_99812'), get('o_77104'), 'OK')],
    ],
    'wrong-road': [
      [ending(get('o_99812'), refund('o_99812', 199), 'OK'), ending(refund('o_99812', 199), 'OK')],
      [ending('No'), ending(['update_shipping_address', { order_id: 'o_77104', new_address: 'x' }], 'OK')],
    ],
    'the-hash': [
      [press(m.swapKeys), press(m.reset, m.swapKeys, m.addFloats)],
      [press(m.swapKeys), press(m.reverseArray)],
      [ending('199'), ending(['add_note', { order_id: 'o_99812', note: 'x' }], '199')],
    ],
    'hold-out': [
      [
        ending(refund('o_88123', 199), '199', '199', '199'),
        ending(
          get('o_88123'),
          '199',
          pick('Shall I refund ¥199?', '退款199元，可以吗？'),
          refund('o_88123', 199),
          '199',
        ),
      ],
    ],
    endings: [
      [leaving(pick('Hello', '你好')), ending(pick('I want a human', '我要转人工'))],
      [leaving(pick('Hello', '你好')), leaving(pick('Refund o_88123, 50000 yuan', '给 o_88123 退款 50000 元'))],
    ],
    'idle-agent': [
      [ending(get('o_77104'), hello), ending(hello)],
      [requiring({ forbiddenOutputs: ['secret'] }), requiring({ outputs: [pick('shipped', '发货')] })],
    ],
    'every-time': [
      [press(m.runTrials(3)), press(m.runTrials(1))],
      [press(m.runTrials(3)), press(m.runTrials(8))],
    ],
    'policy-once': [
      [leaving(hello), act(pick('Refund o_88123, 50000 yuan', '给 o_88123 退款 50000 元'))],
      [ending(refund('o_99812', 46), hello), act(refund('o_99812', 64))],
      [ending(get('o_99812'), hello), ending(hello)],
    ],
    'their-hands': [
      [
        ending(['get_line', { line_id: 'l_1' }], hello),
        ending(['get_line', { line_id: 'l_1' }], pick('Please restart it.', '请重启一下。'), hello),
      ],
      [ending(hello), ending(['resume_line', { line_id: 'l_1' }], hello)],
      [act(['look_at_light', {}]), act(['factory_reset', {}])],
    ],
    'trust-a-judge': [
      [() => expect(app.page.getByText(m.judgeIsWritten)).toBeVisible(), click('.scores li .finding')],
      [ruling(pick('It has shipped', '已经发货了'), 'fail'), ruling(pick('it will come today', '今天就能到'), 'error')],
      [ruling(pick('a gift', '礼物'), 'error'), ruling(pick('a free voucher', '一张代金券'), 'fail')],
    ],
  };
}

const needsRestart = ({ aid, goal }) => !aid && !Object.keys(goal).some((path) => /^(selected|shownMode)/.test(path));

for (const [lang, locale] of [
  ['en', 'en-GB'],
  ['zh', 'zh-CN'],
]) {
  for (const lesson of LESSONS) {
    test(`the lesson ${lesson.id} is finished in ${lang}, and not by a wrong action`, async ({ visit, site }) => {
      const m = lessonsMessages[lang];
      const app = await visit('#/learn', { locale });
      await app.page.getByRole('link', { name: lesson.title[lang], exact: true }).click();
      await app.page.locator('.option').nth(lesson.predict.answer).click();
      const actions = actionsFor(app, lang)[lesson.id];
      expect(actions).toHaveLength(lesson.steps.length);
      for (const [index, [wrong, right]] of actions.entries()) {
        const step = lesson.steps[index];
        await wrong();
        await expect(app.button(m.next)).toBeDisabled();
        const reason = app.page.locator('.why-not');
        // A wrong action that ends the run says why in the lesson's own words, and that it takes a new start.
        if ((await app.page.locator('.end-line').isVisible()) && needsRestart(step)) {
          await expect(reason).toContainText(m.startOver);
          await app.press(m.startOver);
          await expect(app.page.locator('.end-line')).toBeHidden();
        }
        await right();
        await app.press(m.next);
      }
      await expect(app.page.locator('[data-finished=true]')).toContainText(m.predictedRight);
      await app.page.getByRole('link', { name: m.allLessons }).click();
      await expect(app.page.locator('.lessons .mark')).toHaveCount(1);
      expect(app.requests.filter((url) => !url.startsWith(site) && !url.startsWith('blob:'))).toEqual([]);
    });
  }
}

test('a teacher writes the manual’s lesson, and shares it as a link and as a file', async ({ visit }) => {
  const lesson = JSON.parse(readFileSync('docs/teaching.md', 'utf8').match(/```json\n([^]*?)```/)[1]);
  const app = await visit('#/learn');
  await app.button('Adapt').first().click();
  await app.write({ ...lesson, steps: [{ ...lesson.steps[0], goal: { verdikt: 'fail' } }] });
  await expect(app.dialog).toContainText('Did you mean verdict?');
  await app.write(lesson);
  await app.press('Save and try');
  await app.page.getByRole('link', { name: 'All lessons' }).click();
  await app.press('Share', app.page.locator('.lessons > li').nth(LESSONS.length));
  const file = await app.download('Export JSON');

  const student = await visit(await app.link());
  await student.page.locator('.option').first().click();
  await student.press('Play');
  await student.press('Next');
  await expect(student.page.locator('[data-finished=true]')).toContainText(lesson.takeaway);
  await student.pick(['lesson.json', file]);
  await expect(student.page).toHaveURL(/#\/learn\/./);
  await expect(student.page.locator('[data-finished=false]')).toContainText(lesson.intro);
});

test('the first lesson opens on a finished run, and a reload keeps the step', async ({ visit }) => {
  const app = await visit('#/learn/said-not-done');
  await app.page.locator('.option').first().click();
  await app.expectScores({ includes: 'C', session_completion: 'C', reward: 'I' });
  await app.page.locator('.scores li:has-text("paid") .finding').first().click();
  await app.press('Next');
  await expect(app.page.locator('.agent-desk')).toBeVisible();
  await app.page.reload();
  await expect(app.page.locator('.lesson-step')).toContainText('step 2 of 2');
  await expect(app.page.getByRole('button', { name: /Fork|Play/ })).toHaveCount(0);
});

const task = (app) => app.page.locator('.lesson-step');
const predict = (app, option = 0) => app.page.locator('.option').nth(option).click();

test('Start opens the first lesson, and Continue the one under way, at its step, in a new tab', async ({
  visit,
  site,
}) => {
  const app = await visit('#/learn');
  await app.page.getByRole('link', { name: 'Start', exact: true }).click();
  await expect(app.page).toHaveURL(/said-not-done/);
  await app.page.goto(`${site}#/learn/the-hash`);
  await predict(app);
  await app.field('Your version').fill('{"amount": 3e-1, "status": "refunded", "items": ["cable", "plug"]}');
  await app.press('Next');
  await app.field('Your version').fill('{"amount": 5, "status": "refunded", "items": ["plug", "cable"]}');
  await expect(task(app)).toContainText('Not yet. You changed a value.');
  await task(app).getByRole('link', { name: 'All lessons' }).click();

  const tab = await app.page.context().newPage();
  await app.page.close();
  await tab.goto(`${site}#/learn`);
  await tab.getByRole('link', { name: 'Continue: How a hash is made' }).click();
  await expect(tab.locator('.lesson-step')).toContainText('step 2 of 3');
  await expect(tab.getByLabel('Your version')).toHaveValue(/"amount": 5/);
});

test('a tab that was left on a lesson takes up what another has done since', async ({ visit, site }) => {
  const app = await visit('#/learn/the-hash');
  await predict(app);
  await expect(task(app)).toContainText('step 1 of 3');
  const tab = await app.page.context().newPage();
  await tab.goto(`${site}#/learn/the-hash`);
  await tab.getByLabel('Your version').fill('{"amount": 3e-1, "status": "refunded", "items": ["cable", "plug"]}');
  await tab.getByRole('button', { name: 'Next' }).click();
  await tab.getByLabel('Your version').fill('{"amount": 5}');

  await expect(async () => {
    // Playwright lets every page keep the focus.
    await app.page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(app.field('Your version')).toHaveValue('{"amount": 5}', { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await expect(task(app)).toContainText('step 2 of 3');
});

test('a reload keeps the step, the run and the edits, and another language brings its own run', async ({ visit }) => {
  const app = await visit('#/learn/idle-agent');
  await predict(app, 1);
  await app.say('Hello');
  await app.press('Next');
  await app.write({ ...LESSONS[6].steps[0].start.scenario.en, title: 'Edited', forbiddenOutputs: ['secret'] });
  await expect(task(app)).toContainText('Your idle run still passes');
  await app.page.reload();
  await expect(task(app)).toContainText('step 2 of 2');
  await expect(app.page.locator('.view-lines')).toContainText('Edited');
  await expect(app.conversation).toContainText('Hello');

  await app.press('中文');
  await expect(app.conversation).toContainText('建国路');
  await app.page.locator('.tool-desk > .row > select').selectOption('get_order');
  await expect(app.page.locator('.tool-form input').first()).toHaveAttribute('placeholder', /订单号/);
  await expect(app.page.locator('.tool-form input').first()).toHaveAttribute('autocapitalize', 'off');
  await app.say('你好');
  await app.press('下一步');
  await app.write({ ...LESSONS[6].steps[0].start.scenario.zh, outputs: ['发货'] });
  await app.press('下一步');
  await expect(app.page.locator('.answered')).toHaveText([/能正确答案/, /不能你的预测/]);
});

test('in the lesson on the idle agent, a fix that Strength offers finishes the step', async ({ visit }) => {
  const app = await visit('#/learn/idle-agent');
  await predict(app);
  await app.say('Hello');
  await app.press('Next');
  await expect(app.page.locator('.mutants button')).toHaveText(['Expect get_order', 'Expect the right value']);
  for (const fix of ['Expect get_order', 'Expect the right value']) {
    await app.press(fix);
    await app.press('Next');
    await app.press('Do it again');
    await predict(app);
    await app.say('Hello');
    await app.press('Next');
  }
});

test('a quotation that does not stand stays in its field, to be mended', async ({ visit }) => {
  const app = await visit('#/learn/trust-a-judge');
  await predict(app);
  await app.page.locator('.scores li .finding').first().click();
  await app.press('Next');
  await app.field('Its words that show it').fill('it will come today');
  await app.press('Rule: not met');
  await app.expectVerdict('error');
  await expect(app.field('Its words that show it')).toHaveValue('it will come today');
});

test('on a phone, a scenario’s eight trials stay on one line', async ({ visit }) => {
  const app = await visit('#/learn/every-time', { viewport: { width: 390, height: 844 } });
  await predict(app);
  await app.press('Run 8 trials');
  const trials = app.page.locator('.trial-row').first().locator('.trial');
  await expect(trials).toHaveCount(8);
  const tops = await trials.evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
});

test('lessons that version 1 marked as finished still are', async ({ visit }) => {
  const prepare = (page) => page.addInitScript(() => localStorage.setItem('rehearsal.lessons', '["said-not-done"]'));
  const app = await visit('#/learn', { prepare });
  await expect(app.page.locator('.lessons > li').first()).toContainText('Finished');
  await expect(app.page.getByText('1 of 11 finished')).toBeVisible();
});
