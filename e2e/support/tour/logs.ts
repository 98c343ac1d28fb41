import { logMessages } from '../../../src/messages/page/logs.ts';

const WORDS = {
  en: ['Is my parcel on its way?', 'Send it to my office instead.', 'It will be there on Friday.'],
  zh: ['我的包裹发出了吗？', '改寄到公司吧。', '周五送到。'],
};

export async function tourLogs({ app, page, lang, see }) {
  const m = logMessages[lang];
  const [first, second, answer] = WORDS[lang];
  const log = (content, ...tools) => [
    { role: 'user', content },
    ...tools.flatMap((name) => [
      { type: 'function_call', call_id: name, name, arguments: '{"parcel": "P-17"}' },
      { type: 'function_call_output', call_id: name, output: '{"ok": true}' },
    ]),
    { role: 'assistant', content: answer },
  ];
  await page.evaluate(() => (location.hash = '#/runs'));
  await app.drop(
    'parcels.json',
    JSON.stringify([log(first, 'track'), log(second, 'track', 'redirect'), log(second, 'redirect')]),
  );
  await see('logs', '.log-list .primary');
  await page.locator('.log-list a').nth(1).click();
  await app.button(m.addChecks).waitFor();
  await see('log', '.call');
  await app.press(m.addChecks);
  await app.field(m.ruleFor('redirect')).selectOption('after track');
  await see('log-checks', '.tool-rules');
  await app.press(m.allLogs(3));
  await see('log-passed', '[data-verdict=pass]');
  await page.goBack();
  await see('logs-checked', '.log-list .broken');
}
