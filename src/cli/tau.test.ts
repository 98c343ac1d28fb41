import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rehearsal, scratch } from '../testing/cli.ts';
import { readTauFiles, tauDir, tauTitle } from '../testing/tau.ts';

const { path, write } = scratch();

test('a result file with no data gets a message that says just that', async () => {
  const record = { task_id: 0, reward: 0, info: { task: { actions: [{ name: 'cancel_reservation' }] } }, traj: [] };
  const bare = await rehearsal(['score', write('bare.jsonl', [record, record])]);
  expect(bare).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^[^\n]*`tau-airline` is missing[^\n]*--tau-data DIR\.\n$/),
  });
});

describe.skipIf(!tauDir)(tauTitle("tau-bench's result files", tauDir), () => {
  const fileOf = (name) => join(tauDir, 'runs', `${name}.json`);
  const recordsOf = (name) => JSON.parse(readFileSync(fileOf(name), 'utf8'));
  const tau = (command, file, data = tauDir) => rehearsal([command, '--json', file, '--tau-data', data]);

  test.each([
    ['gpt-4o-airline', 84, 120, 5],
    ['community-retail', 73, 0, 1],
  ])('every reward of %s comes from replay alone', async (name, passes, mismatches, exhausted) => {
    const records = recordsOf(name);
    const blinded = records.map((record) => ({ ...record, reward: 0.5, info: { task: record.info.task } }));
    const { code, lines } = await tau('score', write(name, JSON.stringify(blinded)));
    expect(code).toBe(1);
    expect(lines.map(({ id, trial, verdict }) => [id, trial, verdict])).toEqual(
      records.map(({ task_id, trial, reward }) => [String(task_id), trial, reward === 1 ? 'pass' : 'fail']),
    );
    expect(lines.filter(({ scores }) => scores.reward.value === 'C')).toHaveLength(passes);
    expect(lines.reduce((sum, line) => sum + line.mismatches, 0)).toBe(mismatches);
    expect(lines.filter(({ end }) => end === 'EXHAUSTED')).toHaveLength(exhausted);
  });

  test('the airline report has the published pass^k', async () => {
    const [report] = (await tau('report', fileOf('gpt-4o-airline'))).lines;
    expect(report).toMatchObject({ runs: 200, recorded: { agree: 200, total: 200 } });
    expect(report.passHatK.map((share) => share.toFixed(3))).toEqual(['0.420', '0.273', '0.220', '0.200']);
  });

  test('an idle agent passes 19 of the 50 airline tasks', async () => {
    const { code, lines } = await tau('check', fileOf('gpt-4o-airline'));
    const idle = lines.filter(({ warnings }) => warnings.some((warning) => warning.code === 'do_nothing_passes'));
    expect([code, lines.length, idle.length]).toEqual([0, 50, 19]);
  });

  test('odd records never stop the rest of a file', async () => {
    const good = recordsOf('community-retail').find(({ reward }) => reward === 1);
    const having = (...messages) => ({ ...good, traj: good.traj.toSpliced(2, 0, ...messages) });
    const calling = (name, text) => ({
      role: 'assistant',
      tool_calls: [{ id: 'x', function: { name, arguments: text } }],
    });
    const records = [
      { task_id: 900, trial: 0, reward: 0, info: { error: 'Boom', traceback: '…' }, traj: [] },
      { task_id: 901, reward: 0 },
      having(calling('get_order_details', '{"order_id": ')),
      having(calling('made_up', '{}')),
      { ...having({ role: 'critic', content: 'Hm.', score: 3 }), cost: 0.1 },
    ];
    const { code, lines } = await tau('score', write('odd.json', JSON.stringify(records)));
    expect([code, lines.map(({ verdict }) => verdict)]).toEqual([3, ['error', 'error', 'pass', 'pass', 'pass']]);
  });

  test('altered data is called so', async () => {
    for (const [name, bytes] of Object.entries(readTauFiles('tau-retail'))) write(`data/retail/${name}`, bytes);
    write('data/retail/users.json', '{}');
    expect(await tau('score', fileOf('community-retail'), path('data'))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^`users.json` has been altered[^\n]*\n$/),
    });
  });
});
