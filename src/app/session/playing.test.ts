import { expect, test, vi } from 'vitest';
import { newId } from '../../core/run/events.ts';
import { breachIn, judgeReply } from '../../testing/judge.ts';
import { failures } from '../../testing/provider.ts';
import { builtInStage, loopbackModels, sessionOn, textsOf } from '../../testing/session.ts';
import { storageNamed } from '../../testing/storage.ts';
import { CAREFUL, MODEL, PERSON } from '../base/players/choices.ts';
import { freeChat } from './free-chat.ts';

const NEVER = new Promise(() => {});

async function playing(stage, settings) {
  const { models, ...loopback } = await loopbackModels(settings);
  const session = sessionOn(storageNamed(newId()), { models });
  await session.start(typeof stage === 'string' ? await builtInStage(stage) : stage);
  session.choosePlayer('agent', CAREFUL);
  return { session, ...loopback };
}

const chat = { scenario: freeChat('shop'), domain: 'shop@2' };

test('a new scenario has its own turn limit and persona, and keeps the agent with its prompt', async () => {
  const { session } = await playing('A-01');
  session.changeSettings({ maxTurns: 2, persona: 'D', prompt: 'Be brief.' });
  await session.start(await builtInStage('A-08'));
  const { maxTurns, persona, prompt, agent } = session.state.settings;
  expect([maxTurns, persona, prompt, agent]).toEqual([undefined, undefined, 'Be brief.', CAREFUL]);
  await session.play();
  expect(session.state.shown.final.verdict).toBe('pass');
});

test('a message after the last turn is not taken, until the limit is raised', async () => {
  const { session } = await playing(chat);
  session.changeSettings({ maxTurns: 1 });
  await session.say('One');
  const onSaid = vi.fn();
  await session.say('Two', onSaid);
  expect(onSaid).not.toHaveBeenCalled();
  expect(session.state.shown.flow.end).toBeUndefined();
  session.changeSettings({ maxTurns: 2 });
  await session.say('Two', onSaid);
  expect(onSaid).toHaveBeenCalledOnce();
  expect(textsOf(session.state.open.run)).toContain('Two');
});

test('a person can go on from a script that ran out of turns', async () => {
  const { session } = await playing('A-01');
  session.changeSettings({ maxTurns: 1 });
  await session.play();
  expect(session.state.shown.flow.end).toBe('EXHAUSTED');
  session.changeSettings({ maxTurns: 5 });
  await session.say('Yes');
  expect(session.state.shown.final).toMatchObject({ end: undefined, turns: 2 });
});

test('a message typed after an end in the agent’s turn is said when its turn comes', async () => {
  const { session } = await playing('A-01');
  await session.play('step');
  await session.end();
  await session.say('Still there?');
  expect(textsOf(session.state.open.run)).toContain('Still there?');
});

test('taking over drops what the simulator was saying', async () => {
  const { session, provider } = await playing('A-01');
  provider.queue('Refund o_99812, please.', { text: 'Yes', hold: NEVER });
  session.choosePlayer('customer', MODEL);
  const driving = session.play();
  await provider.received(2);
  session.choosePlayer('customer', PERSON);
  await driving;
  expect(session.state).toMatchObject({ driving: undefined, moving: undefined });
  expect(session.state.shown.final).toMatchObject({ next: 'customer', changedRows: 0, turns: 1 });
});

test('a prompt that is changed while a retry waits is in the retry', async () => {
  const { session, provider } = await playing(chat);
  provider.queue(failures.rateLimit(1), 'Hello.');
  session.choosePlayer('agent', MODEL);
  const driving = session.say('Hi');
  await vi.waitFor(() => expect(session.state.moving.activity.type).toBe('retry'), { timeout: 30_000, interval: 5 });
  for (const prompt of ['B', 'Be', 'Be brief.']) session.changeSettings({ prompt });
  await driving;
  expect(provider.requests.slice(1).map(({ body }) => body.messages[0].content)).toEqual(['Be brief.']);
});

test('stepping to the end gives no pass until the judge has answered', async () => {
  const { session, provider } = await playing('A-01', { judging: true });
  provider.queue({ text: '{}', hold: NEVER });
  provider.options.respond = (request) => judgeReply(request, { role_adherence: breachIn(request, 'Rude.') });
  const stepping = (async () => {
    while (!session.state.shown.flow.end) await session.play('step');
  })();
  await provider.received(1);
  session.stop();
  await stepping;
  expect(session.state.shown.final).toMatchObject({ judging: 'awaited', verdict: 'unscored' });
  await session.judge();
  expect(session.state.shown.final.verdict).toBe('fail');
});

test.each([
  ['asked again', (session) => session.judge(), 'C'],
  ['left out', (session) => session.leaveJudgeOut(), 'skipped'],
])('a judge that has failed can be %s', async (_, act, value) => {
  const { session, provider } = await playing('A-01', { judging: true });
  provider.queue(failures.wrongKey('key'));
  provider.options.respond = judgeReply;
  await session.play();
  expect(session.state.shown.final).toMatchObject({ judging: 'failed', verdict: 'error' });
  await act(session);
  expect(session.state.shown.final).toMatchObject({ verdict: 'pass', scores: { role_adherence: { value } } });
});

test('asking for a judge where none is switched on asks the user for one', async () => {
  const { session, provider, asked } = await playing('A-01');
  await session.play();
  await session.judge();
  expect([asked, provider.requests]).toEqual([['judge'], []]);
});

test('a session with no models plays a run that names them without any', async () => {
  const session = sessionOn(storageNamed(newId()));
  const run = session.freshRun(await builtInStage('A-01'));
  const settings = { ...run.settings, agent: MODEL, customer: MODEL, judge: MODEL };
  await session.open({ run: { ...run, settings }, origin: 'lesson' });
  await session.play();
  expect(session.state.shown.final.verdict).toBe('pass');
  expect(JSON.stringify(session.state.open.run)).not.toContain('"model"');
});
