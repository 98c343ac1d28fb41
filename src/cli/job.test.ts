import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { execute, fromJsonl, inProject, rehearsal, scratch, startRehearsal } from '../testing/cli.ts';
import { judgeReply } from '../testing/judge.ts';
import { failures, startProvider } from '../testing/provider.ts';
import { smallDomain, transcript } from '../testing/runs.ts';

const { path, write } = scratch();
const scenario = (id) => ({ id, script: [`${id} first`, `${id} second`, '###STOP###'], outputs: ['hello'] });
const set = write('set.jsonl', ['a', 'b', 'c', 'd', 'e', 'f'].map(scenario));
const env = { TMPDIR: dirname(write('tmp/keep', '')) };
const never = new Promise(() => {});
const asked = ({ body }) => body.messages.at(-1).content;
const linesOf = (file) => (existsSync(file) ? fromJsonl(readFileSync(file, 'utf8')) : []);
const outline = (file) => linesOf(file).map(({ scenario, verdict }) => `${scenario.id} ${verdict ?? 'open'}`);
const ALL_PASS = [...'abcdef'].map((id) => `${id} pass`);
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const onLinux = test.runIf(process.platform === 'linux');

let jobs = 0;
async function setUp(respond = () => 'Hello') {
  const provider = await startProvider({ respond });
  onTestFinished(provider.close);
  const out = path(`out-${++jobs}.jsonl`);
  const args = (...more) => ['run', set, '--agent', 'm', '--base-url', provider.baseUrl, '--out', out, ...more];
  /** Plays on with a provider that works, and gives what was asked of it. */
  const resume = async (...more) => {
    provider.options.respond = () => 'Hello';
    const before = provider.requests.length;
    const ran = await rehearsal(args('--resume', ...more), { env });
    return { ...ran, asked: provider.requests.slice(before).map(asked).sort() };
  };
  return { provider, out, args, resume };
}

const inShell = (script, args) =>
  execute('bash', ['-c', script, 'bash', process.execPath, inProject('dist/cli.js'), ...args], { env });

describe('a job that is stopped', () => {
  test('has every finished run on disk behind a slow one, and survives a kill that tears a line', async () => {
    const { out, args, resume } = await setUp((request) => (asked(request) === 'a first' ? never : 'Hello'));
    const job = startRehearsal(args());
    await until(() => expect(linesOf(out)).toHaveLength(5));
    job.child.kill('SIGKILL');
    await job.ended;
    appendFileSync(out, Buffer.from('{"format":"rehearsal-run","name":"甲').subarray(0, -1));
    const ran = await resume();
    expect([ran.code, ran.asked, outline(out)]).toEqual([0, ['a first', 'a second'], ALL_PASS]);
    expect(ran.stdout.match(/✓/g)).toHaveLength(6);
  });

  test.each(['SIGTERM', 'SIGINT'])('by %s keeps the replies that land, and the JUnit file', async (signal) => {
    let land;
    const landing = new Promise((resolve) => (land = () => resolve('Hello')));
    const held = { 'a first': landing, 'b second': signal === 'SIGTERM' ? never : landing };
    const { provider, out, args, resume } = await setUp((request) => held[asked(request)] ?? 'Hello');
    const job = startRehearsal(args('--junit', `${out}.xml`));
    await until(() => expect([linesOf(out).length, provider.requests.length]).toEqual([4, 11]));
    job.child.kill(signal);
    await until(() => expect(job.output.stderr).toContain('Stopping'));
    land();
    expect(await job.ended).toMatchObject({ code: 3, stderr: expect.stringContaining('with --resume') });
    const cut = signal === 'SIGTERM';
    expect(outline(out)).toEqual(['a open', cut ? 'b open' : 'b pass', ...ALL_PASS.slice(2)]);
    expect(readFileSync(`${out}.xml`, 'utf8').match(/<testcase .* time="\d+\.\d{3}"/g)).toHaveLength(cut ? 4 : 5);
    expect([(await resume()).asked, outline(out)]).toEqual([cut ? ['a second', 'b second'] : ['a second'], ALL_PASS]);
  });

  test.each([
    ['no credit', failures.noCredit(), 0],
    ['an unknown model', failures.unknownModel('m'), 0],
    ['a lasting outage', failures.serverError(), 1],
  ])('by %s sends nothing more, and goes on from each error', async (_, failure, retries) => {
    const { provider, out, args, resume } = await setUp(() => failure);
    provider.queue('Hello', 'Hello', 'Hello');
    const { code, stderr } = await rehearsal(args('--concurrency', '1', '--retries', '1'));
    expect([code, provider.requests.length, outline(out)]).toEqual([3, 4 + retries, ['a pass', 'b error']]);
    expect(stderr).toMatch(/every further run would fail[^]*4 runs did not finish[^]*--resume/);
    expect(stderr.includes('Waiting 1 s to try again')).toBe(retries > 0);
    const ran = await resume();
    expect([ran.asked.length, ran.asked[0], outline(out)]).toEqual([9, 'b second', ALL_PASS]);
  });

  test('by its judge asks only the judge again', async () => {
    const { provider, out, args } = await setUp(({ body }) => (body.model === 'j' ? failures.noCredit() : 'Hello'));
    expect((await rehearsal(args('--judge', 'j', '--id', 'a'))).code).toBe(3);
    provider.options.respond = judgeReply;
    expect((await rehearsal(args('--judge', 'j', '--id', 'a', '--resume'))).code).toBe(0);
    expect([provider.requests.map(({ body }) => body.model).join(''), outline(out)]).toEqual(['mmjj', ['a pass']]);
  });

  test('by the judge of score writes the rest unjudged', async () => {
    const { provider, out } = await setUp(() => failures.noCredit());
    const logs = write('logs.jsonl', Array(5).fill(transcript({ id: 'x', outputs: ['done'] })));
    const judge = ['--judge', 'j', '--base-url', provider.baseUrl, '--concurrency', '1'];
    expect((await rehearsal(['score', logs, ...judge, '--out', out])).code).toBe(3);
    expect([provider.requests.length, linesOf(out).length]).toEqual([1, 5]);
  });

  onLinux('by a failing disk names the file, and keeps the rest in a private rescue file', async () => {
    const { provider, out, args, resume } = await setUp();
    const more = ['--trials', '10', '--concurrency', '4'];
    const { code, stderr } = await inShell('ulimit -f 16; exec "$@"', args(...more));
    expect([code, stderr]).toEqual([2, expect.stringContaining(`${out} could not be written: file too large.`)]);
    expect(provider.requests.length).toBeLessThan(80);
    const [, rescue] = /kept in (\S+),/.exec(stderr);
    expect([statSync(dirname(rescue)).mode & 0o777, statSync(rescue).mode & 0o777]).toEqual([0o700, 0o600]);
    expect((await resume(...more)).code).toBe(0);
    expect([provider.requests.length, linesOf(out).length, readdirSync(dirname(rescue))]).toEqual([120, 60, []]);
  });

  onLinux.each([
    ['"$@" | head -1; exit ${PIPESTATUS[0]}', 3, 'Stopped'],
    ['"$@" > /dev/full', 2, 'Standard output could not be written: no space left on device.'],
  ])('by its output, as in %s, stops paying', async (script, code, words) => {
    const { provider, args } = await setUp();
    expect(await inShell(script, args('--trials', '200'))).toMatchObject({
      code,
      stderr: expect.stringContaining(words),
    });
    expect(provider.requests.length).toBeLessThan(400);
  });
});

test('one run’s own trouble does not stop the job', async () => {
  const tooLong = { status: 400, body: { error: { message: 'maximum context length exceeded' } } };
  const { out, args } = await setUp((request) => (asked(request) === 'a first' ? tooLong : 'Hello'));
  await rehearsal(args('--concurrency', '1'));
  expect(outline(out)).toEqual(['a error', ...ALL_PASS.slice(1)]);
});

test('a model’s runs are replaced only with --overwrite, and resumed only under their settings', async () => {
  const { provider, out, args, resume } = await setUp();
  await rehearsal(args());
  const before = readFileSync(out, 'utf8');
  const edited = write('edited.jsonl', [{ ...scenario('a'), outputs: ['bye'] }, ...[...'bcdef'].map(scenario)]);
  const refusals = [
    [args(), '--overwrite'],
    [['run', set, '--junit', out], '--overwrite'],
    [['score', write('log.jsonl', [transcript({ id: 'x' })]), '--out', out], '--overwrite'],
    [args('--resume', '--temperature', '1'), 'temperature is not set there, and 1 now'],
    [args('--resume', '--agent', 'other'), 'agent is "m" there, and "other" now'],
    [args('--resume', '--id', 'a'), 'it holds the run b#0'],
    [args('--resume').with(1, edited), 'the scenario a has changed in its outputs'],
    [['run', set, '--resume'], 'Give --out FILE too'],
    [['run', set, '--resume', '--out', edited], 'line 1: This is not a run'],
  ];
  for (const [command, words] of refusals)
    expect(await rehearsal(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect([readFileSync(out, 'utf8'), provider.requests.length]).toEqual([before, 12]);
  expect([(await resume()).asked, linesOf(out)]).toEqual([[], fromJsonl(before)]);
  expect((await resume('--trials', '2')).asked).toHaveLength(12);
  expect([(await rehearsal(args('--overwrite'))).code, outline(out)]).toEqual([0, ALL_PASS]);
}, 120_000);

test.each([
  ['the built-in set', ['--persona', 'A', '--agent', 'careless']],
  [
    'a domain of one’s own',
    [write('own.jsonl', [{ id: 'o', actions: [] }]), '--agent', 'reference', '--trials', '3'].concat(
      '--domain',
      write('small.json', [smallDomain()]),
    ),
  ],
])('a part of %s resumes to the same results as the whole', async (name, options) => {
  const play = (...more) => rehearsal(['run', ...options, '--no-links', '--out', path(name), ...more]);
  const whole = await play();
  write(name, linesOf(path(name)).slice(0, 2));
  expect(await play('--resume')).toMatchObject({ code: whole.code, stdout: whole.stdout });
  expect((await rehearsal(['score', path(name)])).stdout).toBe(whole.stdout);
});

test('a later line supersedes an unfinished or errored run, and never a finished one', async () => {
  const { out, args } = await setUp();
  await rehearsal(args('--id', 'a'));
  const [done] = linesOf(out);
  const open = { ...done, verdict: undefined, hash: undefined, events: done.events.slice(0, 1) };
  const errored = { ...open, verdict: 'error', events: [...open.events, { type: 'end', end: 'ERROR' }] };
  const { lines } = await rehearsal(['score', '--json', write('journal.jsonl', [open, errored, done, done])]);
  expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
});

onLinux('a terminal is shown the progress, the time left and the tokens', async ({ skip }) => {
  try {
    execFileSync('script', ['--version']);
  } catch {
    skip('It needs `script`, to make a terminal.');
  }
  const { provider, args } = await setUp();
  provider.options.delayMs = 100;
  const { stdout } = await inShell('script -qec "$(printf "%q " "$@")" /dev/null', args('--concurrency', '1'));
  expect(stdout).toMatch(/\d of 6 runs, about \d+ s left, [\d,]+ tokens/);
});
