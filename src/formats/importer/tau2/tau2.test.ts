import { describe, expect, test } from 'vitest';
import { parseShape } from '../../../core/shape.ts';
import { runSchema } from '../../../core/run/schema.ts';
import { asSolo } from '../../../domains/tau2/solo-scenario.ts';
import { locatedProblemText, problemText } from '../../../messages/problems.ts';
import { calls, FIXING, result, results, says, simulation, task } from '../../../testing/tau2-files.ts';
import { parseStream } from '../parse.ts';

const bytesOf = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value, null, 2));

/** `files` lie beside it, by their paths. */
async function read(value, files = {}) {
  const beside = (folder) =>
    Object.keys(files)
      .filter((path) => (folder ? path.startsWith(`${folder}/`) : !path.includes('/')))
      .map((path) => ({ path, name: path.split('/').at(-1), read: () => bytesOf(files[path]) }));
  const entries = await parseStream({ chunks: ReadableStream.from([bytesOf(value)]), beside });
  return {
    runs: entries.flatMap(({ item }) => item?.run ?? []),
    scenarios: entries.flatMap(({ item }) => item?.scenario ?? []),
    problems: entries.flatMap(({ problems }) => problems),
  };
}
const runOf = async (fields, info) => (await read(results([simulation(fields)], info))).runs[0];
const scenarioOf = async (fields) => (await read([task('t', fields)])).scenarios[0];
const codes = ({ problems }) => problems.map(({ code }) => code);

describe('a simulation', () => {
  test('is a run of its own task, named by its model, and can be stored', async () => {
    const run = await runOf({ trial: 3 });
    expect(run).toMatchObject({ domain: 'tau2-telecom', config: 'model-a', trial: 3, scenario: { id: 't' } });
    expect(run.events.slice(3)).toEqual([
      {
        type: 'customer',
        by: { kind: 'log', name: 'model-b' },
        text: '',
        calls: [{ tool: 'toggle_data', args: '{}', recorded: 'It is on.' }],
      },
      { type: 'customer', by: { kind: 'log', name: 'model-b' }, text: 'Thanks.', marker: 'STOP', calls: [] },
    ]);
    expect({ ...parseShape(runSchema, run).value, id: run.id }).toEqual(run);
  });

  test('gives results to calls by their order, and marks one that failed', async () => {
    const { events } = await runOf({ messages: [calls('assistant', 'a', 'b', 'c'), result('1'), result('no', true)] });
    expect(events[0].calls.map(({ recorded }) => recorded)).toEqual(['1', 'Error: no', undefined]);
  });

  test('makes a call as its requestor, who is by default the agent', async () => {
    const { events } = await runOf({ messages: [{ role: 'user', content: 'Hm.', tool_calls: [{ name: 'a' }] }] });
    expect(events).toMatchObject([
      { type: 'customer', calls: [] },
      { type: 'agent', calls: [{ tool: 'a' }] },
      { end: 'STOP' },
    ]);
  });

  test.each([
    ['max_steps', 'EXHAUSTED', 'limit on steps'],
    ['too_many_errors', 'EXHAUSTED', 'too many calls failed'],
    ['timeout', 'EXHAUSTED', 'out of time'],
    ['agent_error', 'DEAD', 'the agent sent'],
    ['user_error', 'EXHAUSTED', 'the customer sent'],
    ['context_window_exceeded', 'EXHAUSTED', 'context window'],
    ['unexpected_error', 'EXHAUSTED', 'unexpected'],
    ['a_later_reason', 'EXHAUSTED', 'a_later_reason'],
    ['infrastructure_error', 'ERROR', 'infrastructure'],
  ])('that ended by %s ends so, whatever its marker', async (termination_reason, end, words) => {
    const { events } = await runOf({ termination_reason });
    expect(events.some(({ marker }) => marker)).toBe(false);
    expect(events.at(-1).end).toBe(end);
    expect(problemText(events.at(-1).problem, 'en')).toContain(words);
  });

  test('goes on past a marker that did not stop it', async () => {
    const { events } = await runOf({ messages: [says('user', '###STOP###'), ...FIXING] });
    expect(events.flatMap(({ marker }, index) => (marker ? [index] : []))).toEqual([5]);
  });

  test('played solo opens with the ticket, and ends with `done`', async () => {
    const messages = [calls('assistant', 'toggle_data'), result('On.'), says('assistant', '###STOP###')];
    const run = await runOf(
      { messages, termination_reason: 'agent_stop' },
      { agent_info: { implementation: 'llm_agent_solo' } },
    );
    expect(run).toMatchObject({ domain: 'tau2-telecom-solo', scenario: { script: ['Ann has no data.'] } });
    expect(run.events).toMatchObject([
      { type: 'customer', text: 'Ann has no data.' },
      {},
      { text: '', calls: [{ tool: 'done' }] },
    ]);
  });

  test('of telecom-workflow keeps its policy as the prompt', async () => {
    expect(await runOf({}, { domain: 'telecom-workflow' })).toMatchObject({
      domain: 'tau2-telecom',
      settings: { prompt: 'The policy.' },
    });
    expect((await runOf({})).settings.prompt).toBeUndefined();
  });

  test('keeps usage and times', async () => {
    const usage = { prompt_tokens: 7, completion_tokens: 2 };
    const { events } = await runOf({
      messages: [
        says('assistant', 'a', { timestamp: '2025-01-01T10:00:00.000000', usage: null }),
        says('user', 'b', { timestamp: '2025-01-01T10:00:01.500000', usage }),
        says('assistant', 'c', { timestamp: '2025-01-01T10:00:09.000000', usage, generation_time_seconds: 0.25 }),
      ],
    });
    expect(events.slice(0, 3).map(({ ms }) => ms)).toEqual([undefined, 1500, 250]);
    expect(events[1].usage).toEqual({ input: 7, output: 2 });
  });

  test('keeps the recorded parts, and the judgement even where the judge reworded an assertion', async () => {
    const tasks = [task('t', { evaluation_criteria: { nl_assertions: ['Is kind.', 'Is brief.'] } })];
    const reward_info = {
      reward: 0,
      db_check: { db_match: true },
      env_assertions: [],
      action_checks: [{ action_match: true }, { action_match: false }],
      nl_assertions: [
        { nl_assertion: 'Is brief.', met: true },
        { nl_assertion: 'The agent is kind', met: false, justification: 'Curt.' },
      ],
      reward_breakdown: { DB: 1, COMMUNICATE: 1 },
    };
    const run = await runOf({ reward_info }, { tasks, domain: 'retail' });
    expect(run.recordedParts).toEqual({ end_state: true, actions_taken: false, includes: true, criteria: false });
    expect(run.doubtedParts).toBeUndefined();
    expect(Object.values(run.events.at(-1).scores)).toEqual([
      { asked: 'Is kind.', value: 'I', explanation: 'Curt.' },
      { asked: 'Is brief.', value: 'C' },
    ]);
    expect((await runOf({ reward_info })).doubtedParts).toEqual(['end_state']);
  });
});

describe('a result file', () => {
  test.each([
    [results([simulation()], { audio_native_config: { provider: 'x' } }), 'voice run'],
    [results([simulation({ ticks: [{}] }), simulation({ mode: 'full_duplex' })]), 'voice run'],
    [results([simulation()], { domain: 'banking_knowledge' }), '`banking_knowledge` cannot be replayed'],
    [
      results([simulation()], { domain: 'airline', agent_info: { implementation: 'llm_agent_solo' } }),
      'airline (solo)',
    ],
    [simulation(), 'one run, with no task'],
    [{ base: ['t'], test: [] }, 'only names tasks'],
  ])('that cannot be replayed is refused once, by name: %#', async (file, words) => {
    const { runs, problems } = await read(file);
    expect(runs).toEqual([]);
    expect(problems.map((problem) => problemText(problem, 'en'))).toEqual([expect.stringContaining(words)]);
  });

  test('loses only its bad simulations, and says where they are', async () => {
    const bad = [simulation({ task_id: 'x' }), simulation({ messages: [result('1')] }), simulation({ messages: 1 })];
    const { runs, problems } = await read(results([...bad, simulation()]));
    expect(runs).toHaveLength(1);
    expect(problems.map(({ code, field }) => [code, field.join('.')])).toEqual([
      ['task_missing', 'simulations.0.task_id'],
      ['call_missing', 'simulations.1.messages.0'],
      ['wrong_type', 'simulations.2.messages'],
    ]);
  });

  test('with no simulations is a set of tasks', async () => {
    expect(await read(results([]))).toMatchObject({ runs: [], scenarios: [{ id: 't' }], problems: [] });
  });
});

describe('the folder layout', () => {
  const index = { ...results(undefined), simulation_index: [{ id: 'b' }, { id: 'a' }] };
  const files = {
    'simulations/a.json': simulation({ trial: 1 }),
    'simulations/b.json': simulation({ trial: 2 }),
    'simulations/._a.json': '',
  };

  test('is read in the order of its index, or with none, of its names', async () => {
    expect(await read(index, files)).toMatchObject({ runs: [{ trial: 2 }, { trial: 1 }], problems: [] });
    expect(await read(results(undefined), files)).toMatchObject({ runs: [{ trial: 1 }, { trial: 2 }], problems: [] });
  });

  test('names a file that is missing, unlisted or broken', async () => {
    const { runs, problems } = await read(index, {
      'simulations/a.json': '{\n"id": ',
      'simulations/c.json': simulation(),
    });
    expect(runs).toEqual([]);
    expect(problems.map((problem) => locatedProblemText(problem, 'en'))).toEqual([
      expect.stringContaining('`simulations/b.json` is in the index, and is missing'),
      expect.stringMatching(/^simulations\/a.json, line 2: /),
      'simulations/c.json: This file is not in the index.',
    ]);
  });

  test('has no run in its index alone', async () => {
    expect(await read(index)).toMatchObject({ runs: [], scenarios: [], problems: [{ code: 'index_alone' }] });
  });
});

describe('a task', () => {
  test('is a scenario, with a title and tags from its id and its splits', async () => {
    const id = '[mms_issue]data_off|no_sim[PERSONA:Hard]';
    const { scenarios } = await read([task(id)], { 'split_tasks.json': { base: [id], test: ['other'] } });
    expect(scenarios).toEqual([
      {
        id,
        domain: 'tau2-telecom',
        title: 'mms issue: data off, no sim (Hard)',
        tags: ['base', 'mms_issue', 'data_off', 'no_sim', 'persona:Hard'],
        scenario: { instruction: 'No data.', knownInfo: 'Ann.' },
        prepare: [
          { tool: 'set_user_info', args: { name: 'Ann', phone_number: '555-123-2002' } },
          { tool: 'turn_data_off' },
        ],
        actions: [{ tool: 'toggle_data' }],
        assertions: [{ name: 'assert_mobile_data_status', args: { expected_status: true } }],
        rewardBasis: ['assertions'],
        metadata: { ticket: 'Ann has no data.' },
      },
    ]);
    expect(asSolo(scenarios[0])).toMatchObject({ domain: 'tau2-telecom-solo', script: ['Ann has no data.'] });
  });

  test('tells an empty list from none', async () => {
    expect(await scenarioOf({ evaluation_criteria: null })).toMatchObject({ rewardBasis: [] });
    const unchecked = await scenarioOf({ evaluation_criteria: {} });
    expect([unchecked.rewardBasis, unchecked.actions]).toEqual([['end_state', 'includes'], undefined]);
    expect((await scenarioOf({ evaluation_criteria: { env_assertions: [] } })).actions).toEqual([]);
    expect((await scenarioOf({ evaluation_criteria: { actions: [{ name: 'a', compare_args: [] }] } })).actions).toEqual(
      [{ tool: 'a', compare: [] }],
    );
    expect((await scenarioOf({ user_tools: [] })).customerTools).toEqual([]);
  });

  test('has its data merged first, and its opening in the reference and the brief', async () => {
    const user_data = { device: { battery_level: 5 } };
    const message_history = [
      says('user', 'Help.'),
      calls('user', 'toggle_wifi', 'typo'),
      result('On.'),
      result('Error: no', true),
    ];
    const scenario = await scenarioOf({
      initial_state: { initialization_data: { agent_data: null, user_data }, message_history },
    });
    expect(scenario.prepare).toEqual([{ tool: 'merge_data', args: { user_data } }]);
    expect(scenario.actions.map(({ tool }) => tool)).toEqual(['toggle_wifi', 'toggle_data']);
    expect(scenario.scenario.instruction).toMatch(/\ncustomer: Help\.$/);
  });

  test('has the domain of its tools, or else of its file', async () => {
    const plain = (id, ...names) => ({
      id,
      user_scenario: { instructions: 'Ask.' },
      evaluation_criteria: { actions: names.map((name) => ({ name })) },
    });
    const { scenarios } = await read([plain('a'), plain('b', 'cancel_reservation'), plain('c', 'toggle_data')]);
    expect(scenarios.map(({ domain }) => domain)).toEqual(['tau2-airline', 'tau2-airline', 'tau2-telecom']);
    expect(codes(await read([plain('a', 'create_task'), plain('b')]))).toEqual(['tau2_domain']);
    const other = await read([task('a', { user_scenario: { instructions: { domain: 'mock' } } })]);
    expect(other.problems).toMatchObject([{ code: 'tau2_domain', name: 'mock' }]);
  });

  test('that is malformed or repeated is reported, as are broken splits', async () => {
    const tasks = [task('a'), task('a'), task('b', { evaluation_criteria: { reward_basis: ['DBB'] } })];
    expect(codes(await read(tasks, { 'split_tasks.json': { base: 1 } }))).toEqual([
      'wrong_type',
      'duplicate_id',
      'bad_value',
    ]);
  });
});
