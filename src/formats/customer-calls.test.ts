import { expect, test } from 'vitest';
import { engine } from '../testing/engine.ts';
import { call, calling, customer, importText, reply, runOf, STOP } from '../testing/runs.ts';
import { conversationMarkup } from './html/conversation.ts';
import { findLink } from './link-address.ts';
import { openRunLink, runLink } from './link.ts';
import { runAsMarkdown } from './markdown.ts';
import { toTranscript } from './openai-messages.ts';
import { runWriter } from './run-file.ts';

const using = (tool, text = '') => ({ ...customer(text), calls: [call(tool)] });
const scenario = { domain: 'router', actions: [{ tool: 'restart_router' }] };
const asked = [
  using('look_at_light'),
  customer('It is down.'),
  calling('get_line', { line_id: 'l_1' }),
  reply('Please restart it.'),
  using('restart_router', 'Here goes.'),
  using('open_a_page'),
];
const gist = ({ events }) =>
  events.flatMap(({ type, text, calls }) => (calls ? [[type, text, calls.map(({ tool }) => tool)]] : []));
const viewOf = (events) => engine.view(runOf(events, scenario, 'router'));

test.each([
  ['goes on', [...asked, customer('It works.'), reply('Good.'), STOP]],
  ['leaves at once', [...asked, STOP]],
  ['says no more', [...asked, { type: 'end', end: 'ENDED' }]],
])('the calls of a customer who %s come back from a link, an export and OpenAI messages', async (_, events) => {
  const played = await viewOf(events);
  const transcript = toTranscript(played);
  expect(JSON.stringify(transcript.messages.slice(1))).not.toMatch(/restart_router|Here goes|internet_light/);
  const files = [JSON.stringify(transcript), runWriter()(played.run, played.view)];
  const runs = await Promise.all(files.map(async (file) => (await importText(file)).runs[0]));
  const link = runLink('', played, played.view.hash);
  for (const run of [...runs, openRunLink(findLink(link))]) {
    expect(gist(run)).toEqual(gist(played.run));
    expect((await engine.score(run)).result).toMatchObject({ hash: played.view.hash, verdict: 'pass' });
  }
});

test('faulty customerCalls refuse their transcript, by their place', async () => {
  const transcript = {
    ...toTranscript(await viewOf([...asked, STOP])),
    customerCalls: [{ said: 0, calls: 'restart' }],
  };
  const { runs, problems } = await importText(JSON.stringify(transcript));
  expect(runs).toEqual([]);
  expect(problems[0].field).toEqual(['customerCalls', 0, 'calls']);
});

test('Markdown and the HTML report say who called, and that the other side does not see it', async () => {
  const played = await viewOf([...asked, STOP]);
  const markdown = runAsMarkdown(played, played.view, 'en');
  expect(markdown).toContain(
    '**Customer** (A person) · the agent does not see this\n\n> Here goes.\n\n```\nrestart_router',
  );
  expect(markdown).toContain('**Agent** (A person) · the customer does not see this\n\n```\nget_line');
  expect(JSON.stringify(conversationMarkup(played, [], 'zh'))).toContain('5 · 顾客 · 智能体看不到');
});
