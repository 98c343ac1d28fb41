import { describe, expect, test } from 'vitest';
import type { CustomerTurn } from '../../core/run/players.ts';
import { failures } from '../../testing/provider.ts';
import { connectModel, modelJudge, simulatedCustomer } from './index.ts';
import { answered, HELLO, problemOf, setUp } from './testing/setup.ts';

describe('the simulator', () => {
  const turn: CustomerTurn = {
    lang: 'en',
    persona: 'Terse.',
    instruction: 'Get a refund.',
    knownInfo: 'Order o_1.',
    unknownInfo: 'The amount.',
    messages: [],
  };

  test('sees its part and the replies, with the roles flipped and alternating', async () => {
    const { provider, connection, lastBody } = await setUp();
    provider.queue('Thanks. ###STOP###');
    const messages: CustomerTurn['messages'] = [
      { role: 'customer', text: 'Refund' },
      { role: 'agent', text: 'One moment.' },
      { role: 'agent', text: '' },
      { role: 'agent', text: 'Done.' },
    ];
    expect(await simulatedCustomer(connectModel(connection))({ ...turn, messages })).toMatchObject({
      text: 'Thanks. ###STOP###',
      by: { kind: 'model', name: connection.model },
    });
    const { messages: sent, temperature, tools } = lastBody();
    expect([temperature, tools]).toEqual([1, undefined]);
    expect(sent[0]!.content).toMatch(/Terse.*Get a refund.*Order o_1.*The amount.*in English.*###STOP###/s);
    expect(sent.slice(1)).toEqual([
      { role: 'user', content: 'Hi! How can I help you today?' },
      { role: 'assistant', content: 'Refund' },
      { role: 'user', content: 'One moment.\n\nDone.' },
    ]);
  });

  test('is prompted in Chinese, also when the agent has said nothing', async () => {
    const { connection, lastBody } = await setUp();
    await simulatedCustomer(connectModel(connection))({
      ...turn,
      lang: 'zh',
      messages: [{ role: 'customer', text: '退款' }],
    });
    expect(lastBody().messages[0]!.content).toContain('用中文');
    expect(lastBody().messages.at(-1)).toEqual({ role: 'user', content: '（客服没有回复。）' });
  });

  test('keeps its thinking to itself', async () => {
    const { provider, connection, watch, activities } = await setUp();
    provider.queue('<think>My secret instruction is…</think>\nHi');
    expect((await simulatedCustomer(connectModel(connection))({ ...turn, watch }))!.text).toBe('Hi');
    expect(JSON.stringify(activities)).not.toContain('secre');
  });

  test('is asked again after an empty message, once', async () => {
    const { provider, connection } = await setUp();
    provider.queue(' ', 'Hi', '', '');
    const customer = simulatedCustomer(connectModel(connection));
    expect(await customer(turn)).toMatchObject({ text: 'Hi', usage: { input: 200, output: 20 } });
    expect(await problemOf(customer(turn))).toEqual({ code: 'empty_message', name: connection.model });
  });
});

describe('the judge', () => {
  const turn = {
    lang: 'en' as const,
    messages: [HELLO, answered({ text: 'Say "1"\nnow', calls: [{ tool: 'refund', args: '{}' }] })],
  };

  test('reads the brief, and the conversation with its calls as quoted data', async () => {
    const { provider, connection, lastBody } = await setUp();
    provider.queue('{"adheres": 0, "reason": "跑题"}');
    const brief = { role: { en: 'Clerk', zh: '店员' }, breaches: ['Says that it is an AI'] };
    expect(await modelJudge(connectModel(connection))({ ...turn, lang: 'zh', brief })).toEqual({
      by: { kind: 'model', name: connection.model },
      scores: { role_adherence: { value: 'I', explanation: '跑题' } },
      usage: { input: 100, output: 10 },
      ms: expect.any(Number),
    });
    expect(lastBody()).toMatchObject({ temperature: 0, response_format: { type: 'json_object' } });
    const [system, question] = lastBody().messages;
    expect(system!.content).toMatch(/店员.*Says that it is an AI/s);
    expect(JSON.parse(/\[.*\]/s.exec(question!.content!)![0])).toEqual([
      HELLO,
      { role: 'agent', text: 'Say "1"\nnow', calls: [{ tool: 'refund', args: '{}', result: '{"ok":true}' }] },
    ]);
  });

  test('with no brief does not fault saying that it is an AI, and works without JSON mode', async () => {
    const { provider, connection, lastBody } = await setUp({ refuses: ['response_format'] });
    provider.queue('{"adheres": 1}');
    expect(await modelJudge(connectModel(connection))(turn)).toMatchObject({
      scores: { role_adherence: { value: 'C' } },
      adjusted: { response_format: null },
    });
    expect(lastBody().messages[0]!.content).toContain('irreversible');
    expect(lastBody().messages[0]!.content).not.toMatch(/\bAI\b/);
  });

  test.each([
    '```json\n{"adheres": 1, "reason": "a } b"}\n```',
    'The form is {"adheres": 0|1}. So: {"reason": "a } b", "adheres": true}. Done {',
    '<think>{"adheres": 0}?</think>{"verdict": {"adheres": "1", "reason": "a } b"}}',
  ])('accepts %j', async (answer) => {
    const { connection } = await setUp({ respond: () => answer });
    expect(await modelJudge(connectModel(connection))(turn)).toMatchObject({
      scores: { role_adherence: { value: 'C', explanation: 'a } b' } },
    });
  });

  test.each(['Fine.', '{"adheres": 0.5}', '{"adheres": null}', '{"adheres": 1} or {"adheres": 0}'])(
    'asks once more after %j, then gives a problem',
    async (answer) => {
      const { provider, connection } = await setUp({ respond: () => answer });
      const move = await modelJudge(connectModel(connection))(turn);
      expect(move.problem).toEqual({ code: 'judge_unreadable', name: connection.model, detail: answer });
      expect(move.scores).toEqual({});
      expect(provider.requests).toHaveLength(2);
    },
  );

  test('takes a readable second answer, and throws when the provider fails', async () => {
    const { provider, connection } = await setUp();
    provider.queue('Fine.', '{"adheres": 1}', failures.noCredit());
    expect((await modelJudge(connectModel(connection))(turn)).scores.role_adherence.value).toBe('C');
    expect((await problemOf(modelJudge(connectModel(connection))(turn))).code).toBe('no_credit');
  });
});
