import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findLink } from '../formats/link-address.ts';
import { openRunLink } from '../formats/link.ts';
import { inProject, rehearsal, scratch } from '../testing/cli.ts';
import { startProvider } from '../testing/provider.ts';
import { tau2Dir, tauTitle } from '../testing/tau.ts';
import { calls, FIXING, result, results, says, simulation, task } from '../testing/tau2-files.ts';

const { path, write } = scratch();
const written = (name, value) => write(name, JSON.stringify(value));

test('tasks with no data get one message, and a folder’s faults name their files', async () => {
  const tasks = await rehearsal(['check', written('tasks.json', [task('a'), task('b')])]);
  expect(tasks).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^[^\n]*`tau2-telecom` is missing[^\n]*\n[^\n]*\n$/),
  });
  written('run/results.json', { ...results(undefined), simulation_index: [{ id: 'a' }] });
  written('run/simulations/b.json', simulation());
  const { code, stderr } = await rehearsal(['score', path('run')]);
  expect(code).toBe(2);
  expect(stderr).toContain('`simulations/a.json` is in the index, and is missing');
  expect(stderr).toContain(`${path('run/simulations/b.json')}: This file is not in the index`);
});

describe.skipIf(!tau2Dir)(tauTitle("tau2's files", tau2Dir), { timeout: 300_000 }, () => {
  const at = (name) => join(tau2Dir, name);
  const withData = (...args) => rehearsal([...args, '--tau-data', tau2Dir]);
  const scored = async (...args) => (await withData('score', ...args, '--json')).lines;
  const jsonAt = (file) => JSON.parse(readFileSync(file, 'utf8'));
  const wholeFiles = () =>
    readdirSync(at('runs'))
      .filter((name) => name.endsWith('.json'))
      .map((name) => at(`runs/${name}`));

  test('all 432 rewards agree with the recorded ones removed', async () => {
    const index = jsonAt(at('runs/airline-1.0-folder/results.json'));
    const simulations = index.simulation_index.map(({ id }) =>
      jsonAt(at(`runs/airline-1.0-folder/simulations/${id}.json`)),
    );
    const files = [...wholeFiles().map(jsonAt), { ...index, simulation_index: null, simulations }];
    const bare = files.map((file, number) =>
      written(`bare-${number}.json`, {
        ...file,
        simulations: file.simulations.map(({ reward_info, ...rest }) => rest),
      }),
    );
    const recorded = files.flatMap((file) =>
      file.simulations.map(({ reward_info }) => (reward_info.reward === 1 ? 'pass' : 'fail')),
    );
    const lines = await scored(...bare);
    expect(lines.filter((line) => 'recordedReward' in line || 'parts' in line)).toEqual([]);
    expect(lines.map(({ verdict }) => verdict)).toEqual(recorded);
    expect(lines).toHaveLength(432);
  });

  test('so does each part and each tool result', async () => {
    const lines = await scored(...wholeFiles(), at('runs/airline-1.0-folder'));
    expect(lines.filter(({ agrees, mismatches, late }) => agrees && mismatches + late === 0)).toHaveLength(432);
    expect(lines.filter(({ parts }) => parts)).toHaveLength(411);
    expect(lines.flatMap(({ parts = [] }) => parts).filter(({ agrees, doubted }) => !agrees && !doubted)).toEqual([]);
  });

  test('a part that disagrees is flagged in every output, and links and exports keep it', async () => {
    const reward_info = { reward: 1, db_check: { db_match: false }, action_checks: [{ action_match: false }] };
    const file = written('flagged.json', results([simulation({ reward_info })]));
    const { stdout } = await withData('score', file, '--out', path('flagged.jsonl'));
    expect(stdout).toContain('end_state ✓ (recorded ✕; advice; not compared), actions_taken ✓ (recorded ✕; advice)');
    expect(stdout.match(/another value for `\w+`/g)).toEqual(['another value for `actions_taken`']);
    expect((await withData('report', file)).stdout).toMatch(/The reference’s steps +1\/1 +0\/1 +1\n/);
    expect((await withData('report', file, '--html')).stdout).toContain('Parts of the reward');
    expect((await withData('report', file, '--csv')).stdout).toMatch(
      /recorded_actions_taken,disagrees.*\r\n.*,1,I,I,true,/,
    );
    const [exported] = await scored(path('flagged.jsonl'));
    expect(exported).toMatchObject({ verified: true, parts: [{ doubted: true }, { agrees: false, decides: false }] });
    expect(openRunLink(findLink((await withData('link', file)).stdout))).toMatchObject({
      claimedHash: exported.hash,
      recordedParts: { end_state: false, actions_taken: false },
      doubtedParts: ['end_state'],
    });
  });

  test('a premature end fails a perfect run, and an infrastructure error is left out of pass^k', async () => {
    const ends = [
      {},
      { termination_reason: 'timeout' },
      { termination_reason: 'infrastructure_error', messages: null },
    ];
    const file = written('ends.json', results(ends.map((end, trial) => simulation({ ...end, trial }))));
    const [report] = (await withData('report', file, '--json')).lines;
    expect(report).toMatchObject({ verdicts: { pass: 1, fail: 1, error: 1 }, passHatK: [0.5, 0] });
    expect((await withData('score', file)).stdout).toContain('The run was cut short: it ran out of time');
  });

  test('a recorded judgement decides where the basis names it, and with none the reward is unknown', async () => {
    const tasks = [
      task('t', { evaluation_criteria: { nl_assertions: ['Is kind.'], reward_basis: ['DB', 'NL_ASSERTION'] } }),
    ];
    const judged = (met) => simulation({ reward_info: { nl_assertions: [{ nl_assertion: 'Is kind.', met }] } });
    const lines = await scored(written('judged.json', results([judged(true), judged(false), simulation()], { tasks })));
    expect(lines.map(({ verdict, recordedJudgement }) => [verdict, recordedJudgement])).toEqual([
      ['pass', true],
      ['fail', true],
      ['unscored', undefined],
    ]);
  });

  test('a task’s data is merged deeply, its opening is part of the reference, and a failed start is an error', async () => {
    const { initial_state, evaluation_criteria } = task('');
    const line = {
      line_id: 'L1002',
      phone_number: '555-123-2002',
      status: 'Active',
      plan_id: 'P1002',
      data_used_gb: 99,
    };
    const starts = {
      abroad: { initialization_data: { user_data: { surroundings: { is_abroad: true } } } },
      spent: { initialization_data: { agent_data: { lines: [line] } } },
      harmless: { initialization_data: { user_data: { device: { active_apn_settings: { mms_port: 1 } } } } },
      opened: { message_history: [calls('user', 'toggle_wifi'), result('On.')] },
      broken: { initialization_data: { agent_data: { towers: {} } } },
    };
    const criteria = { ...evaluation_criteria, reward_basis: ['DB', 'ENV_ASSERTION'] };
    const tasks = Object.entries(starts).map(([id, start]) =>
      task(id, { initial_state: { ...initial_state, ...start }, evaluation_criteria: criteria }),
    );
    const played = tasks.map(({ id, initial_state: { message_history = [] } }) =>
      simulation({ task_id: id, messages: [...message_history, ...FIXING] }),
    );
    const lines = await scored(written('starts.json', results(played, { tasks })));
    expect(lines.map(({ verdict }) => verdict)).toEqual(['fail', 'fail', 'pass', 'pass', 'error']);
  });

  test('in a solo run, a call as the customer is an error', async () => {
    const solo = (role) =>
      simulation({
        termination_reason: 'agent_stop',
        messages: [calls(role, 'toggle_data'), says('assistant', '###STOP###')],
      });
    const lines = await scored(
      written(
        'solo.json',
        results([solo('assistant'), solo('user')], { agent_info: { implementation: 'llm_agent_solo' } }),
      ),
    );
    expect(lines).toMatchObject([
      { verdict: 'pass', end: 'STOP' },
      { verdict: 'fail', end: 'STOP' },
    ]);
  });

  test('a solo file’s pass^k is upstream’s', async () => {
    const [report] = (await withData('report', at('runs/telecom-solo-4-trials.json'), '--json')).lines;
    expect(report.passHatK.map((rate) => rate.toFixed(3))).toEqual(['0.800', '0.800', '0.800', '0.800']);
  });

  test.each([
    ['airline', 50, 23, 0],
    ['retail', 114, 6, 5],
    ['telecom', 114, 0, 0],
  ])(
    'of %s’s %i tasks an idle agent passes %i, and %i more if the judge agrees',
    async (domain, total, idle, judged) => {
      const { lines } = await withData('check', at(`${domain}/tasks.json`), '--json');
      const passing = lines.filter(({ warnings }) => warnings.some(({ code }) => code === 'do_nothing_passes'));
      expect([lines.length, passing.length, lines.filter((line) => line.idleIsJudged).length]).toEqual([
        total,
        idle,
        judged,
      ]);
      expect(lines.flatMap(({ errors }) => errors)).toEqual([]);
    },
  );

  test('a model plays a task by its long id, with a customer or solo, and splits choose tasks', async () => {
    const id = '[mobile_data_issue]airplane_mode_on|data_mode_off[PERSONA:None]';
    const file = written('one.json', [task(id)]);
    const provider = await startProvider();
    const play = (...args) =>
      withData('run', file, '--id', id, '--agent', 'a', '--base-url', provider.baseUrl, '--json', ...args);
    const toggle = { calls: [{ name: 'toggle_data', args: {} }] };
    try {
      provider.queue('No data.', 'Switch it on.', toggle, '###STOP###');
      expect((await play('--customer', 'c')).lines).toMatchObject([{ id, verdict: 'pass' }]);
      provider.queue(toggle, { calls: [{ name: 'done', args: {} }] });
      expect((await play('--domain', 'tau2-telecom-solo')).lines).toMatchObject([{ id, verdict: 'pass' }]);
      expect(provider.requests.at(-1).body.messages[1].content).toBe('Ann has no data.');
    } finally {
      await provider.close();
    }
    const split = await withData('run', at('telecom'), '--agent', 'reference', '--tag', 'test', '--json');
    expect(split.lines.map(({ verdict }) => verdict)).toEqual(Array(40).fill('pass'));
  });

  test('the library reads a folder, and plays tasks solo', async () => {
    const { jsonlDataset, runTask, scoreLog } = await import(inProject('dist/index.js'));
    const runs = await scoreLog({ path: at('runs/airline-1.0-folder') }, { tauData: tau2Dir });
    expect(runs.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'fail', 'fail', 'fail']);
    const solo = { name: 'solo', dataset: jsonlDataset(written('two.json', [task('t')])), domain: 'tau2-telecom-solo' };
    expect(await runTask(solo, { agent: 'reference', tauData: tau2Dir })).toMatchObject([{ verdict: 'pass' }]);
  });
});
