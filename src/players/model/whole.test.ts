import { expect, test } from 'vitest';
import { toProblem } from '../../core/problem.ts';
import { chunk, HELLO, setUp } from './testing/setup.ts';

/** A conversation whose last request held `before` tokens, and that has grown by about `added`. */
const grown = (before, added, tokensToAWord = 1) => [
  { role: 'customer', text: 'word'.repeat(before / tokensToAWord) },
  { role: 'agent', text: 'Yes', calls: [], usage: { input: before, output: 1 } },
  { role: 'customer', text: 'word'.repeat(added / tokensToAWord) },
];

test.each([
  ['fits', 4096, grown(3000, 500), 3500, undefined],
  ['is cut to the window', 4096, [HELLO], 4096, 'prompt_cut'],
  ['loses old messages', 4096, grown(3900, 500), 3950, 'prompt_cut'],
  ['loses them to a tokenizer that is wasteful', 4096, grown(3400, 1000, 4), 2400, 'prompt_cut'],
  ['fits, with a thrifty one', 4096, grown(3000, 800, 0.5), 3800, undefined],
  ['shrinks near the window', 4096, grown(3900, 100), 3618, 'prompt_cut'],
  ['shrinks far from it, as when old reasoning is left out', 4096, grown(2000, 100), 1500, undefined],
  ['is shifted out while the model writes', 4096, [HELLO], 4090, 'prompt_cut'],
  ['is only estimated not to fit', 4096, [{ role: 'customer', text: '退'.repeat(5000) }], 3000, undefined],
  ['stays at a round number behind a proxy', undefined, grown(4096, 100), 4096, 'prompt_cut'],
  ['passes a round number behind a proxy', undefined, grown(4000, 100), 4096, undefined],
])('a prompt that %s', async (_what, window, messages, input, code) => {
  const { provider, connection, ask } = await setUp({ respond: () => ({ text: 'Hi', usage: { input, output: 10 } }) });
  provider.options.loaded = window && [{ name: `${connection.model}:latest`, context_length: window }];
  const outcome = await ask({ messages }).catch((error) => ({ code: toProblem(error).code, usage: error.usage }));
  expect([outcome.code, outcome.usage]).toEqual([code, { input, output: 10 }]);
});

test('Ollama is asked again, so a larger window is the cure', async () => {
  const { provider, connection, ask } = await setUp({
    respond: () => ({ text: 'Hi', usage: { input: 4096, output: 1 } }),
  });
  provider.options.loaded = [{ name: connection.model, context_length: 4096 }];
  await expect(ask()).rejects.toThrow('prompt_cut');
  provider.options.loaded[0].context_length = 32_768;
  expect((await ask()).window).toBe(32_768);
});

test.each([
  { max_model_len: 9000 },
  { context_length: 9000 },
  { context_window: 9000 },
  { max_input_tokens: 9000 },
  { meta: { n_ctx: 9000 } },
])('a reply carries the window that is listed as %o', async (listed) => {
  const { provider, connection, ask } = await setUp({
    listed,
    respond: () => ({ text: 'Hi', usage: { input: 500, output: 1 } }),
  });
  provider.options.models = ['other', connection.model];
  expect((await ask()).window).toBe(9000);
});

test('thinking that is counted only in the total is output', async () => {
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 };
  const { ask } = await setUp({ respond: () => ({ chunks: [{ ...chunk({ content: 'Hi' }, 'stop'), usage }] }) });
  expect((await ask()).usage).toEqual({ input: 10, output: 105 });
});
