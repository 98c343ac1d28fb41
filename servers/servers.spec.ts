import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '../e2e/support/test.ts';
import { chatCompletions } from '../src/players/model/chat-completions.ts';
import { toEndpoint } from '../src/players/model/connection.ts';
import { APIS } from '../src/players/model/presets.ts';
import { responses } from '../src/players/model/responses.ts';
import { inProject, rehearsal } from '../src/testing/cli.ts';
import { startLlama, startOllama } from './start.ts';

const PARCELS = inProject('fixtures/parcels');
const [SCENARIO, DOMAIN] = ['scenarios.jsonl', 'domain.json'].map((name) =>
  JSON.parse(readFileSync(`${PARCELS}/${name}`, 'utf8')),
);

const test = base.extend({
  /** Stops the server when the test ends. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (starting) => servers[servers.push(await starting) - 1]);
    for (const server of servers) await server.stop();
  },
});

/** Plays the parcels domain, or a scenario of one's own on it. */
async function run({ baseUrl }, model, options, scenario = undefined) {
  const own = test.info().outputPath('scenarios.jsonl');
  writeFileSync(own, JSON.stringify({ ...SCENARIO, ...scenario }));
  const args = ['--domain', PARCELS, '--scenarios', own, '--agent', model, '--base-url', baseUrl, '--json'];
  const { lines, stderr } = await rehearsal(['run', ...args, ...options]);
  const runs = lines.filter((line) => line.verdict);
  return { verdicts: runs.map(({ verdict }) => verdict), said: JSON.stringify(runs) + stderr };
}

async function ask(app, server, preset, model, text) {
  await app.pick(['parcels.json', JSON.stringify(DOMAIN)]);
  await app.press('Free chat');
  await app.connect(server, { preset, model, key: '' });
  await app.choose({ agent: 'model' });
  await app.say(text);
}

const words = (bytes) => 'Where is it? '.repeat(bytes / 13);
const all = (verdict, count) => Array(count).fill(verdict);
const SERVERS = {
  llamacpp: { thinking: () => startLlama('thinking'), brief: () => startLlama('thinking', '--predict', '2') },
  ollama: { thinking: startOllama, brief: startOllama },
};

for (const api of APIS) {
  const speaking = ['--api', api];

  for (const [name, models] of Object.entries(SERVERS)) {
    test(`${name}, ${api}: a thinking model passes with default settings`, async ({ serve }) => {
      const { verdicts } = await run(await serve(models.thinking()), 'thinking', [...speaking, '--trials', '13']);
      expect(verdicts).toEqual(all('pass', 13));
    });

    test(`${name}, ${api}: a reply cut in mid-thought is an error`, async ({ serve }) => {
      const { verdicts, said } = await run(await serve(models.brief()), 'brief', speaking);
      expect(verdicts).toEqual(['error']);
      expect(said).toContain('num_predict');
    });

    test(`${name}, ${api}: it still streams the fields of the recorded streams`, async ({ serve }) => {
      for (const [model, start] of Object.entries(models)) {
        const { baseUrl } = await serve(start());
        const [protocol, path] = api === 'chat' ? [chatCompletions, 'chat/completions'] : [responses, 'responses'];
        const request = {
          prompt: DOMAIN.policy,
          tools: DOMAIN.tools,
          temperature: 0,
          messages: [{ role: 'customer', text: 'Hi' }],
        };
        const body = JSON.stringify(protocol.toBody(toEndpoint({ baseUrl, model }), request));
        const stream = await (await fetch(`${baseUrl}/${path}`, { method: 'POST', body })).text();
        const file = inProject(`fixtures/streams/${name}-${api}-${model}.txt`);
        if (process.env.RECORD) {
          mkdirSync(inProject('fixtures/streams'), { recursive: true });
          writeFileSync(file, stream);
        }
        const fields = (text) => [...new Set(text.match(/"\w+":/g))];
        expect(fields(stream)).toEqual(expect.arrayContaining(fields(readFileSync(file, 'utf8'))));
      }
    });
  }

  test(`ollama, ${api}: a cut prompt is an error, and the setting that it names is the cure`, async ({ serve }) => {
    const [small, large] = [await serve(startOllama()), await serve(startOllama({ OLLAMA_CONTEXT_LENGTH: '16384' }))];
    // One message is cut to the window. Of several, the oldest are dropped.
    for (const script of [[words(5000)], [words(2000), words(1000), words(1000)]]) {
      const scenario = { script: [...script, '###STOP###'] };
      const { verdicts, said } = await run(small, 'plain', speaking, scenario);
      expect(verdicts).toEqual(['error']);
      expect(said).toContain('OLLAMA_CONTEXT_LENGTH');
      expect((await run(large, 'plain', speaking, scenario)).verdicts).toEqual(['pass']);
    }
  });

  test(`llamacpp, ${api}: a full cache is waited out, and a prompt that can never fit is an error`, async ({
    serve,
  }) => {
    const server = await serve(startLlama('plain', '--ctx-size', '4096'));
    const crowded = await run(server, 'plain', [...speaking, '--trials', '13'], {
      script: [words(2500), '###STOP###'],
    });
    expect(crowded.verdicts).toEqual(all('pass', 13));
    expect(server.log()).toContain('Context size has been exceeded');
    const { verdicts, said } = await run(server, 'plain', speaking, { script: [words(5000)] });
    expect(verdicts).toEqual(['error']);
    expect(said).toContain('no longer fits');
  });
}

test('ollama: time in its queue is not silence', async ({ serve }) => {
  const server = await serve(startOllama());
  await run(server, 'endless', []);
  const options = ['--trials', '32', '--concurrency', '32', '--idle-timeout', '2', '--retries', '0'];
  const { verdicts, said } = await run(server, 'endless', options);
  expect(verdicts).toHaveLength(32);
  expect(said).toContain('num_predict');
  expect(said).not.toContain('idle limit');
});

for (const [name, models] of Object.entries(SERVERS)) {
  test(`${name}, in the page: reasoning is folded, and a cut reply names its cure`, async ({ app, serve }) => {
    await ask(app, await serve(models.thinking()), name, 'thinking', 'Where is o_99812?');
    await expect(app.messages.last()).toContainText('on its way');
    await expect(app.conversation.getByText('The order must be looked up.')).toBeHidden();
    await app.conversation.getByText('Reasoning, not said').first().click();
    await expect(app.conversation.getByText('The order must be looked up.')).toBeVisible();
    await app.connect(await serve(models.brief()), { preset: name, model: 'brief', key: '' });
    await app.say('And now?');
    await expect(app.conversation.getByRole('alert')).toContainText('num_predict');
  });
}

test('ollama, in the page: a cut prompt is an error, and the run goes on with a larger window', async ({
  app,
  serve,
}) => {
  await ask(app, await serve(startOllama()), 'ollama', 'plain', words(5000));
  await expect(app.conversation.getByRole('alert')).toContainText('OLLAMA_CONTEXT_LENGTH');
  await app.connect(await serve(startOllama({ OLLAMA_CONTEXT_LENGTH: '16384' })), {
    preset: 'ollama',
    model: 'plain',
    key: '',
  });
  await app.press('Resume');
  await expect(app.messages.last()).toContainText('on its way');
});
