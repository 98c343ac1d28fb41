import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { execute, fromJsonl, inProject, rehearsal, scratch, startRehearsal, toJsonl } from '../testing/cli.ts';
import { REFUND, transcript } from '../testing/runs.ts';
import { lockOutput } from './output-lock.ts';

const { path, write } = scratch();
const log = transcript({ id: 'refund', domain: 'shop@1', actions: [REFUND] }, [REFUND]);
const PATIENT = { timeout: 30_000 };

describe('a file of twice the heap', () => {
  const RUNS = 400;
  const env = { NODE_OPTIONS: '--max-old-space-size=48' };
  const logs = Array.from({ length: RUNS }, (_, trial) => ({
    scenario: { id: 'long', domain: 'none', expectedTrajectory: { forbidden: [{ tool: 'x' }] } },
    trial,
    messages: [{ role: 'user', content: `${trial} `.padEnd(250_000, 'word ') }],
  }));
  const input = toJsonl(logs);

  test('is scored in order from standard input, and its runs are reported and linked', async () => {
    const [out, junit] = [path('large.jsonl'), path('large.xml')];
    const scored = await rehearsal(['score', '-', '--json', '--out', out, '--junit', junit], { env, input });
    expect([scored.code, scored.lines.map(({ trial }) => trial)]).toEqual([0, [...logs.keys()]]);
    expect(fromJsonl(readFileSync(out, 'utf8')).map(({ trial }) => trial)).toEqual([...logs.keys()]);
    expect(readFileSync(junit, 'utf8')).toContain(`tests="${RUNS}"`);
    const [reported, linked] = await Promise.all(
      ['report', 'link'].map((command) => rehearsal([command, '--json', out], { env })),
    );
    expect([reported.lines[0].verdicts.pass, linked.lines.length]).toEqual([RUNS, RUNS]);
  }, 120_000);
});

describe('a file whose last line is not UTF-8', () => {
  const input = Buffer.concat([Buffer.from(toJsonl(Array(2000).fill(log))), Buffer.from('{"id": "café"}\n', 'latin1')]);

  test.each(['a file', 'a pipe'])('leaves --out as it was, from %s', async (kind) => {
    const out = write('kept.jsonl', 'Kept.');
    const args = ['score', '--out', out];
    const ran = await (kind === 'a pipe'
      ? rehearsal([...args, '-'], { input })
      : rehearsal([...args, write('latin.jsonl', input)]));
    expect(ran).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('UTF-8') });
    expect(readFileSync(out, 'utf8')).toBe('Kept.');
  });
});

test('an output may not be an input that has yet to be read', async () => {
  const [first, later] = ['first', 'later'].map((name) => write(`${name}.jsonl`, [log]));
  const redirected = ['-c', '"$0" "$1" score "$2" - --out "$3" < "$3"', process.execPath, inProject('dist/cli.js')];
  const refusals = await Promise.all([
    rehearsal(['score', first, later, '--out', later]),
    rehearsal(['score', first, '--scenarios', later, '--junit', later]),
    execute('bash', [...redirected, first, later]),
  ]);
  expect(refusals).toMatchObject(Array(3).fill({ code: 2, stdout: '' }));
  expect(readFileSync(later, 'utf8')).toBe(toJsonl([log]));
});

test('a job that is writing a file keeps others from it, until it is killed', async () => {
  const [out, alias] = [path('new/busy.jsonl'), path('alias.jsonl')];
  const job = startRehearsal(['score', '-', '--out', out]);
  job.child.stdin.write(toJsonl([log, log]));
  await vi.waitFor(() => expect(readFileSync(out, 'utf8')).toContain('\n'), PATIENT);
  const written = readFileSync(out, 'utf8');
  symlinkSync(out, alias);
  const one = write('one.jsonl', [log]);
  const others = await Promise.all([
    rehearsal(['score', one, '--out', alias, '--overwrite']),
    rehearsal(['score', one, '--junit', out]),
    rehearsal(['run', '--id', 'A-01', '--out', out, '--resume']),
  ]);
  expect(others).toMatchObject(Array(3).fill({ code: 2, stderr: expect.stringContaining('Another job is writing') }));
  expect(readFileSync(out, 'utf8')).toBe(written);
  job.child.kill('SIGKILL');
  await job.ended;
  expect((await rehearsal(['score', one, '--out', out])).code).toBe(0);
});

test('where a lock is a file, one that a killed job left is taken over', async () => {
  const address = path('left.lock');
  const killed = "net.createServer().listen(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))";
  await execute(process.execPath, ['-e', killed, address]);
  expect(existsSync(address)).toBe(true);
  expect([await lockOutput('out', address), await lockOutput('out', address)]).toEqual([true, false]);
});
