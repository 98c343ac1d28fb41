import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';
import { editor } from './support/workbench.ts';

const LESSON = JSON.parse(readFileSync('docs/teaching.md', 'utf8').match(/```json\n([^]*?)```/)[1]);
const [STEP] = LESSON.steps;
const cards = (app) => app.page.locator('.lessons > li');
const predict = (app) => app.page.locator('.option').first().click();

async function keep(app, lesson) {
  await app.pick(['lesson.json', JSON.stringify(lesson)]);
  await expect(app.page.getByRole('heading', { name: lesson.title.en ?? lesson.title, exact: true })).toBeVisible();
}

test('a lesson calls no judge, and leaves the playground’s run and players alone', async ({ app, provider }) => {
  await app.connect(provider);
  await app.models.click();
  await app.press('Judge', app.dialog);
  await app.dialog.getByRole('checkbox', { name: /judge/i }).check();
  await app.press('Done');
  await app.choose({ agent: 'careful' });
  const playing = app.page.url();
  const asked = provider.requests.length;

  await keep(app, { ...LESSON, steps: [STEP, { ...STEP, start: { scenario: 'A-01' } }] });
  await predict(app);
  await app.press('Play');
  await app.press('Next');
  await expect(app.page.locator('.agent-desk')).toBeVisible();
  await app.goTo('Playground');
  await expect(app.page).toHaveURL(playing);
  await expect(app.field('Agent')).toHaveValue('careful');
  expect(provider.requests).toHaveLength(asked);
});

test('a step shows neither Done nor the verdict of the run before, even if its own cannot start', async ({ app }) => {
  await keep(app, { ...LESSON, steps: [STEP, STEP, { ...STEP, start: { scenario: 'Z-99' } }] });
  await predict(app);
  for (let step = 0; step < 2; step++) {
    await app.expectVerdict('open');
    await expect(app.button('Next')).toBeDisabled();
    await app.press('Play');
    await app.button('Next').dblclick();
  }
  await expect(app.page.getByRole('alert')).toContainText('Z-99');
  await expect(app.page.locator('.lesson-step')).toHaveAttribute('data-met', 'false');
  await expect(app.page.locator('.verdict')).toBeHidden();
});

test('adapting a lesson again never touches the first adaptation, and a spoiled draft can be discarded', async ({
  visit,
}) => {
  const app = await visit('#/learn');
  const adapt = () => app.button('Adapt').first().click();
  await adapt();
  await app.write(`// for Monday\n${JSON.stringify({ ...LESSON, id: 'my-said-not-done', title: 'Week 3' })}`);
  await app.button('Save and try').dblclick();
  await app.page.getByRole('link', { name: 'All lessons' }).click();
  await adapt();
  await app.write('{"spoiled');
  await app.press('Close', app.dialog);
  await expect(cards(app)).toHaveCount(12);

  await app.press('Edit');
  await expect(editor(app)).toContainText(/for\sMonday.*Week\s3/);
  await app.page.reload();
  await adapt();
  await expect(editor(app)).toContainText('spoiled');
  await app.press('Discard');
  await expect(editor(app)).toContainText('my-said-not-done');
  await expect(app.button('Save and try')).toBeEnabled();
});

test('two shared lessons of one name have their own progress, and a double click keeps one copy', async ({
  app,
  visit,
}) => {
  const links = [];
  for (const title of ['Week 3', 'Week 4']) {
    await keep(app, { ...LESSON, title, steps: [STEP, STEP] });
    await app.goTo('Learn');
    await app.press('Share', cards(app).filter({ hasText: title }));
    links.push(await app.link());
  }
  const student = await visit(links[0]);
  await predict(student);
  await student.press('Play');
  await student.press('Next');
  await student.page.goto(links[1]);
  await expect(student.page.locator('[data-finished=false]')).toContainText('Week 4');
  await student.button('Keep a copy').dblclick();
  await student.page.getByRole('link', { name: 'All lessons' }).click();
  await expect(cards(student)).toHaveCount(12);
  await student.page.goto(links[0]);
  await expect(student.page.locator('.lesson-step')).toContainText('Week 3 · step 2 of 2');
});

test('a shared lesson that is finished is listed and marked', async ({ app, visit }) => {
  await keep(app, LESSON);
  await app.goTo('Learn');
  await app.press('Share', cards(app).last());
  const student = await visit(await app.link());
  await predict(student);
  await student.press('Play');
  await student.press('Next');
  await expect(student.page.locator('[data-finished=true]')).toBeVisible();
  await student.goTo('Learn');
  await expect(cards(student).last()).toContainText(/A leak.*Finished/);
});

test('the editor refuses a step that cannot be finished, and a translation that would mislead', async ({ visit }) => {
  const app = await visit('#/learn');
  await app.button('Adapt').nth(4).click();
  await app.write({ ...LESSON, steps: [{ ...STEP, start: { ...STEP.start, agent: 'carless' } }] });
  await expect(app.dialog).toContainText('Did you mean careless?');
  await expect(app.button('Save and try')).toBeDisabled();

  const lesson = JSON.parse(readFileSync('datasets/lessons/05-hold-out.json', 'utf8'));
  const [step] = lesson.steps;
  await app.write({
    ...lesson,
    steps: [{ ...step, task: { ...step.task, en: 'Give in.' }, goal: { verdict: 'fail' } }],
  });
  await expect(app.dialog).toContainText('this Chinese task is out of date');
  await expect(app.button('Save and try')).toBeDisabled();
  await app.press('Remove the outdated translations');
  await app.press('Save and try');
  await predict(app);
  await app.press('中文');
  await expect(app.page.locator('.lesson-step')).toContainText('Give in.');
});
