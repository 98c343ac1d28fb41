// The manual's examples, taken from its pages and run.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { execute, inProject, rehearsal, scratch } from '../testing/cli.ts';
import { askedIn, judgeReply } from '../testing/judge.ts';
import { startProvider } from '../testing/provider.ts';

const { folder, path, write } = scratch();
mkdirSync(path('node_modules'));
symlinkSync(inProject(''), path('node_modules/agent-rehearsal'), 'junction');
symlinkSync(inProject('node_modules/vitest'), path('node_modules/vitest'), 'junction');

/** A page's code blocks, each with the file name that stands above it, if one does. */
function blocksOf(page) {
  const text = readFileSync(inProject(`docs/${page}.md`), 'utf8');
  return [...text.matchAll(/(?:^`(\S+)`:\s+)?^```(\w+)\s(.*?)^```/gms)].map(([, file, language, code]) => ({
    file,
    language,
    code,
  }));
}

test('the scenarios check cleanly, and the careful agent passes them', async () => {
  const file = write(
    'examples.jsonl',
    blocksOf('scenarios')
      .map(({ code }) => code)
      .join(''),
  );
  const clean = { errors: [], warnings: [] };
  expect((await rehearsal(['check', '--json', file])).lines).toMatchObject(Array(4).fill(clean));
  const verdicts = async (agent) =>
    (await rehearsal(['run', '--json', '--agent', agent, file])).lines.map(({ verdict }) => verdict);
  expect(await verdicts('reference')).toEqual(Array(4).fill('pass'));
  // The rule agents know nothing of faults.
  expect((await verdicts('careful')).slice(0, 3)).toEqual(Array(3).fill('pass'));
});

test('the domain works with the commands beside it', async () => {
  const blocks = blocksOf('domains');
  for (const { file, code } of blocks) if (file) write(`hotel/${file}`, code);
  const commands = blocks
    .find(({ language }) => language === 'sh')
    .code.trim()
    .split('\n');
  const ran = await Promise.all(commands.map((command) => rehearsal(command.split(' ').slice(1), { cwd: folder })));
  expect(ran).toMatchObject([
    { code: 0, stderr: '1 scenario: 0 errors, 0 warnings\n' },
    { code: 0, stderr: expect.stringContaining('1 passed') },
  ]);
});

test('the judge’s example is judged', async () => {
  const provider = await startProvider({ respond: judgeReply });
  const [{ file, code }, command] = blocksOf('judge');
  write(file, code);
  const options = { cwd: folder, env: { OPENAI_BASE_URL: provider.baseUrl } };
  const { lines } = await rehearsal([...command.code.trim().split(' ').slice(1), '--json'], options);
  await provider.close();
  expect(lines).toMatchObject([{ scores: { criteria: { value: 'C' } } }]);
});

test('the transcript is scored', async () => {
  const { lines } = await rehearsal(['score', '--json', '-'], { input: blocksOf('logs')[2].code });
  expect(lines).toMatchObject([{ id: 'L2-029', end: 'ENDED', turns: 1 }]);
});

test("the library's examples print what their comments say", async () => {
  const provider = await startProvider({
    respond: (request) =>
      request.body.tools ? 'Hello.' : askedIn(request).length > 0 ? judgeReply(request) : 'Hi. ###STOP###',
  });
  write('refunds.jsonl', blocksOf('scenarios')[0].code);
  const examples = [...blocksOf('library'), blocksOf('logs')[1]].map(({ code }) => code);
  const options = { cwd: folder, env: { OPENAI_BASE_URL: provider.baseUrl } };
  const ran = await Promise.all(
    examples.map((code, index) => execute(process.execPath, [write(`${index}.mjs`, code)], options)),
  );
  await provider.close();
  expect(ran).toEqual(examples.map((code) => ({ code: 0, stderr: '', stdout: /\/\/ (.*\n)$/.exec(code)[1] })));
  expect(provider.requests.filter(({ body }) => body.model === 'gpt-4o')).toHaveLength(2);
});

test('the way from an agent to CI ends in the failure that it shows', async () => {
  const blocks = blocksOf('your-agent');
  for (const { file, code } of blocks) if (file) write(file, code);
  const options = { cwd: folder, env: { REHEARSAL_PAGE_URL: 'https://example.org/rehearsal/', NO_COLOR: '1' } };
  const { code, stderr } = await execute(
    process.execPath,
    [inProject('node_modules/vitest/vitest.mjs'), 'run'],
    options,
  );
  expect(code).toBe(1);
  for (const line of blocks.find(({ language }) => language === 'text').code.split('\n'))
    expect(stderr).toContain(line.replace('…', ''));
});
