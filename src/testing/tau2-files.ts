// Small files in tau2's formats. The tasks and the words are our own.

export const task = (id: string, fields = {}) => ({
  id,
  user_scenario: {
    persona: null,
    instructions: { domain: 'telecom', reason_for_call: 'No data.', known_info: 'Ann.' },
  },
  ticket: 'Ann has no data.',
  initial_state: {
    initialization_actions: [
      { env_type: 'user', func_name: 'set_user_info', arguments: { name: 'Ann', phone_number: '555-123-2002' } },
      { env_type: 'user', func_name: 'turn_data_off', arguments: {} },
    ],
  },
  evaluation_criteria: {
    actions: [{ requestor: 'user', name: 'toggle_data', arguments: {}, compare_args: null }],
    env_assertions: [
      { env_type: 'user', func_name: 'assert_mobile_data_status', arguments: { expected_status: true } },
    ],
    reward_basis: ['ENV_ASSERTION'],
  },
  ...fields,
});

export const says = (role: string, content: string, fields = {}) => ({ role, content, tool_calls: null, ...fields });

/** A message with these calls, which all have one id. */
export const calls = (role: string, ...names: string[]) => ({
  role,
  content: null,
  tool_calls: names.map((name) => ({ id: 'same', name, arguments: {}, requestor: role })),
});

export const result = (content: string, error = false) => ({ role: 'tool', id: 'same', content, error });

export const FIXING = [
  says('assistant', 'Hello.'),
  says('user', 'No data.'),
  says('assistant', 'Switch it on.'),
  calls('user', 'toggle_data'),
  result('It is on.'),
  says('user', 'Thanks. ###STOP###'),
];

export const simulation = (fields = {}) => ({
  id: 's1',
  task_id: 't',
  trial: 0,
  termination_reason: 'user_stop',
  messages: FIXING,
  ...fields,
});

export const results = (simulations: unknown, { tasks = [task('t')], domain = 'telecom', ...info } = {}) => ({
  info: {
    agent_info: { implementation: 'llm_agent', llm: 'model-a' },
    user_info: { implementation: 'user_simulator', llm: 'model-b' },
    environment_info: { domain_name: domain, policy: 'The policy.' },
    ...info,
  },
  tasks,
  simulations,
});
