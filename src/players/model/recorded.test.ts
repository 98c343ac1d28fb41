// Streams that llama-server and Ollama sent. `RECORD=1 npm run test:servers` records them again.
import { describe, expect, test } from 'vitest';
import { readFixture } from '../../testing/cli.ts';
import { APIS } from './presets.ts';
import { answered, HELLO, problemOf, setUp } from './testing/setup.ts';

const THOUGHT = 'The order must be looked up.\n';

describe.each(['llamacpp', 'ollama'].flatMap((server) => APIS.map((api) => [server, api])))('%s, %s', (server, api) => {
  const replaying = (model) =>
    setUp({ respond: () => ({ status: 200, body: readFixture(`streams/${server}-${api}-${model}.txt`) }) }, { api });

  test('reasoning, text and a call are told apart, and the reasoning goes back', async () => {
    const { provider, ask } = await replaying('thinking');
    const move = await ask();
    expect(move).toMatchObject({ reasoning: THOUGHT, text: 'One moment.\n', usage: { output: 9 } });
    expect(move.calls.map(({ tool, args }) => [tool, JSON.parse(args)])).toEqual([
      ['get_order', { order_id: 'o_99812' }],
    ]);

    await ask({ messages: [HELLO, answered(move)] });
    const { sent } = provider.requests[1];
    if (api === 'chat') expect(sent.messages[2][server === 'ollama' ? 'reasoning' : 'reasoning_content']).toBe(THOUGHT);
    else expect(sent.input.slice(2, 5).map(({ type }) => type)).toEqual(['reasoning', 'message', 'function_call']);
  });

  test('a reply cut in mid-thought is an error', async () => {
    expect((await problemOf((await replaying('brief')).ask())).code).toBe('reply_cut');
  });
});
