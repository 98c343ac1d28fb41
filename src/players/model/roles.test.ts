import { describe, expect, test } from 'vitest';
import type { CustomerTurn } from '../../core/run/players.ts';
import { connectModel, simulatedCustomer } from './index.ts';
import { problemOf, setUp } from './testing/setup.ts';

describe('the simulator', () => {
  const turn: CustomerTurn = {
    lang: 'en',
    persona: 'Terse.',
    instruction: 'Get a refund.',
    knownInfo: 'Order o_1.',
    unknownInfo: 'The amount.',
    tools: [],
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
