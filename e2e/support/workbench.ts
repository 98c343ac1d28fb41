export const problems = (app) => app.page.locator('.problems li');
export const editor = (app) => app.page.locator('.monaco-editor .view-lines').first();
export const listed = (app) => app.region('Scenario sets').locator('.list-item');

/** The text of the scenario in the editor: its draft, or else what is saved. Monaco draws only the lines in view. */
export async function editorText(app) {
  const key = /#\/scenarios\/([^?]+)/.exec(app.page.url())?.[1];
  const { tables, session } = JSON.parse(await app.stored());
  const draft = session[`rehearsal.drafts.scenario.${key}`];
  const saved = tables.scenarios[key];
  return draft ? JSON.parse(draft).text : (saved?.text ?? JSON.stringify(saved?.scenario ?? {}));
}

export const edited = async (app) => JSON.parse(await editorText(app));

export async function writeFile(app, name, content) {
  await app.press(name);
  await app.write(content);
}

export const recordsOf = (file) =>
  file
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
