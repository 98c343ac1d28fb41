import { cpSync, readFileSync, truncateSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits.ts';
import { findLink } from '../formats/link-address.ts';
import { openRunLink } from '../formats/link.ts';
import { execute, fromJsonl, inProject, readFixture, rehearsal, scratch, toJsonl } from '../testing/cli.ts';
import { plainHash } from '../testing/plain.ts';
import { REFUND, smallDomain, transcript } from '../testing/runs.ts';

const { path, write } = scratch();
const scenario = { id: 'refund', domain: 'shop@1', actions: [REFUND] };
const LOGS = {
  pass: transcript(scenario, [REFUND]),
  fail: transcript(scenario),
  error: transcript({ id: 'twice', domain: 'shop@1', actions: [REFUND, REFUND] }),
  unscored: transcript({ id: 'empty' }),
  bad: transcript({ id: 'typo', action: [] }),
};
const fileOf = (...kinds) =>
  write(
    `${kinds.join('-')}.jsonl`,
    kinds.map((kind) => LOGS[kind]),
  );

test('every conversation case gives its end, turns, verdict and scores, in input order', async () => {
  const { lines } = await rehearsal(['score', '--json', inProject('fixtures/conversations.jsonl')]);
  const flat = (scores) => Object.fromEntries(Object.entries(scores).map(([name, { value }]) => [name, value]));
  const cases = fromJsonl(readFixture('conversations.jsonl'));
  expect(lines.map((line) => ({ ...line, scores: flat(line.scores) }))).toMatchObject(
    cases.map((each) => ({
      id: each.scenario.id,
      trial: 0,
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
      ...each.expect,
    })),
  );
});

test.each([
  [0, ['pass', 'unscored'], []],
  [1, ['pass', 'fail'], []],
  [0, ['pass', 'fail'], ['--min-pass', '0.5']],
  [1, ['pass', 'fail', 'fail'], ['--min-pass', '0.5']],
  [3, ['pass', 'fail', 'error'], ['--min-pass', '0']],
  [3, ['unscored'], []],
  [2, ['bad', 'pass', 'error'], []],
])('score exits %i for %j %j, and prints every good run', async (code, kinds, options) => {
  const ran = await rehearsal(['score', '--json', fileOf(...kinds), ...options]);
  expect([ran.code, ran.lines.map(({ verdict }) => verdict)]).toEqual([code, kinds.filter((kind) => kind !== 'bad')]);
});

test.each([
  [['score', 'absent.jsonl'], 'absent.jsonl: The file could not be opened'],
  [['score'], 'missing required argument'],
  [['scroe'], "unknown command 'scroe'"],
  [['score', 'x', '--min-pass', '80'], 'a rate from 0 to 1'],
  [['snapshot', '--domain', 'shpo'], 'Did you mean `shop`?'],
  [['report', inProject('datasets/library/scenarios.en.jsonl')], 'no transcript or run'],
])('bad input or usage exits 2, and says why (%#)', async (args, reason) => {
  expect(await rehearsal(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

test('a file past the limit is refused unread', async () => {
  truncateSync(write('huge.jsonl', ''), LIMITS.fileBytes + 1);
  expect(await rehearsal(['score', path('huge.jsonl')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('200 MB'),
  });
});

test('a transcript from standard input names a scenario of --scenarios, and a failure is a sentence', async () => {
  const input = toJsonl([transcript('refund', [{ ...REFUND, args: { ...REFUND.args, amount: 50000 } }])]);
  const { stdout } = await rehearsal(['score', '-', '--scenarios', write('set.jsonl', [scenario])], { input });
  expect(stdout).toContain('`orders.o_88123.refund_amount` is 50000; expected 199.');
});

test('link and report exit 0 whatever the verdicts, and each link holds its run', async () => {
  const file = fileOf('pass', 'fail', 'error');
  const [scored, linked, reported] = await Promise.all([
    rehearsal(['score', '--json', file]),
    rehearsal(['link', file, '--base', 'https://example.org/app/']),
    rehearsal(['report', '--json', file]),
  ]);
  expect([linked.code, reported.code]).toEqual([0, 0]);
  expect(linked.stdout).toMatch(/^(https:\/\/example\.org\/app\/#run=2\.[\w-]+\n){3}$/);
  const claims = linked.stdout
    .trim()
    .split('\n')
    .map((link) => openRunLink(findLink(link)).claimedHash);
  expect(claims).toEqual(scored.lines.map(({ hash }) => hash));
  expect(reported.lines).toMatchObject([{ runs: 3, passHatK: [0.5, 0], verdicts: { error: 1 } }]);
});

test("the shop's snapshot hashes to what an idle run ends at", async () => {
  const [snapshot, scored] = await Promise.all([
    rehearsal(['snapshot', '--json']),
    rehearsal(['score', '--json', fileOf('fail')]),
  ]);
  expect(plainHash(snapshot.lines[0], ['orders.close_reason', 'notes.note'])).toBe(scored.lines[0].hash);
});

describe('check', () => {
  test('prints a line for each scenario, faulty or not, and exits 1 on an error', async () => {
    const set = [
      scenario,
      { id: 'key', outptus: [] },
      { id: 'tool', actions: [{ tool: 'refund' }] },
      { id: 'argument', actions: [{ tool: 'get_order', args: { id: 'o_1' } }] },
      { id: 'path', expectedDbDelta: { changes: { 'orders.o_1.status': 'paid' } } },
      scenario,
      LOGS.error.scenario,
      { ...scenario, id: 'contradicts', expectedTrajectory: { forbidden: [{ tool: 'refund_order' }] } },
      { id: 'empty' },
      { id: 'idle', actions: [] },
    ];
    const { code, lines } = await rehearsal(['check', '--json', write('faults.jsonl', set)]);
    const problem = (name) => [{ code: name, message: expect.stringMatching(/\S/) }];
    expect(code).toBe(1);
    expect(lines).toMatchObject([
      { id: 'refund', errors: [], warnings: [], mutants: { total: 7, caught: 4 } },
      ...[
        'unknown_key',
        'unknown_tool',
        'unknown_argument',
        'unknown_path',
        'duplicate_id',
        'reference_fails',
        'reference_contradicts',
      ].map((name) => ({ errors: problem(name) })),
      ...['no_checks', 'do_nothing_passes'].map((name) => ({ errors: [], warnings: problem(name) })),
    ]);
  });

  test('exits 0 on a warning, and 2 on a line that is not JSON', async () => {
    expect((await rehearsal(['check', write('warned.json', '{"id": "a"}')])).code).toBe(0);
    expect((await rehearsal(['check', write('broken.jsonl', '{"id": "a"}\n{"id"')])).code).toBe(2);
  });
});

describe('--domain PATH', () => {
  const copyOfLibrary = (name, change) => {
    cpSync(inProject('datasets/library'), path(name), { recursive: true });
    for (const file of ['domain.json', 'schema.sql', 'seed.sql', 'personas.json']) {
      write(`${name}/${file}`, change(readFileSync(path(`${name}/${file}`), 'utf8'), file));
    }
    return path(name);
  };

  test('a folder saved on Windows plays its own set, and its runs replay without it', async () => {
    const folder = copyOfLibrary(
      'windows',
      (text, file) => `\ufeff${file === 'personas.json' ? '{"A": "Polite."}' : text.replaceAll('\n', '\r\n')}`,
    );
    const played = await rehearsal([
      'run',
      '--json',
      '--domain',
      folder,
      '--agent',
      'reference',
      '--out',
      path('own.jsonl'),
    ]);
    expect([played.code, played.lines.length]).toEqual([0, 6]);
    const { lines } = await rehearsal(['score', '--json', path('own.jsonl')]);
    expect(lines).toEqual(played.lines.map((line) => ({ ...line, verified: true })));
  });

  test("one file that holds a whole domain overrides the scenario's", async () => {
    const domain = write(
      'small.json',
      JSON.stringify(smallDomain({ set: { write: ['UPDATE items SET value = :a'] } })),
    );
    const action = { tool: 'set', args: { a: 5 } };
    const log = write('small.jsonl', [transcript({ id: 'x', domain: 'shop', actions: [action] }, [action])]);
    const { lines } = await rehearsal(['score', '--json', '--domain', domain, log]);
    expect(lines).toMatchObject([
      { verdict: 'pass', hash: plainHash({ items: { a: { id: 'a', value: 5 }, b: { id: 'b', value: 5 } } }) },
    ]);
  });

  test('a fault in it is named with its file, its line and the nearest name', async () => {
    const folder = copyOfLibrary('typo', (text) => text.replace('DELETE FROM loans', 'DELETE FROM loan'));
    const { code, stderr } = await rehearsal(['snapshot', '--domain', folder]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/domain\.json, line \d+, tools\[4\]\.write\[0\]: .*Did you mean `loans`/),
    ]);
  });
});

test('report re-scores only the runs of an edited scenario, and says which it could not', async () => {
  const logs = [{}, { lang: 'zh' }, { id: 'moved' }].map((own) => transcript({ ...scenario, ...own }, [REFUND]));
  const edits = [
    { ...scenario, actions: [] },
    { ...scenario, id: 'moved', setup: { 'orders.o_88123.status': 'shipped' } },
  ];
  const args = ['report', '--json', write('logs.jsonl', logs), '--scenarios', write('edits.jsonl', edits)];
  const { lines, stderr } = await rehearsal(args);
  expect(lines[0].verdicts).toMatchObject({ pass: 2, fail: 1 });
  expect(stderr).toMatch(/^1 run scored under an edited scenario. 1 run kept the old one/);
});

test('one variable names the page that links open, in the command and the library, and a local link says that it is', async () => {
  const file = write('one.jsonl', '');
  await rehearsal(['run', '--agent', 'careless', '--id', 'L2-029', '--out', file]);
  const env = { REHEARSAL_PAGE_URL: 'https://example.org/app/' };
  const program = `import { builtInScenarios, defineTask, linkTo, runTask } from '${pathToFileURL(inProject('dist/index.js'))}';
    const dataset = await builtInScenarios('shop', 'en', { ids: ['L2-029'] });
    const [run] = await runTask(defineTask({ name: 'one', dataset }), { agent: 'careless' });
    console.log(await linkTo(run));`;
  const [local, hosted, wrong, library] = await Promise.all([
    rehearsal(['link', file]),
    rehearsal(['link', file], { env }),
    rehearsal(['link', file], { env: { REHEARSAL_PAGE_URL: 'example.org' } }),
    execute(process.execPath, ['--input-type=module', '-e', program], { env }),
  ]);
  expect(local.stderr).toContain('only on this machine');
  expect([hosted.stdout.split('#')[0], hosted.stderr]).toEqual([env.REHEARSAL_PAGE_URL, '']);
  expect([wrong.code, wrong.stderr]).toEqual([2, expect.stringContaining('REHEARSAL_PAGE_URL')]);
  expect(library.stdout.split('#')[0]).toBe(env.REHEARSAL_PAGE_URL);
  expect(openRunLink(findLink(library.stdout)).claimedHash).toBe(openRunLink(findLink(hosted.stdout)).claimedHash);
});
