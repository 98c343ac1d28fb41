export const PROVIDER_CODES = [
  'no_key',
  'wrong_key',
  'no_credit',
  'unknown_model',
  'no_tool_support',
  'wrong_api',
  'context_full',
  'prompt_cut',
  'cache_full',
  'request_too_large',
  'reply_cut',
  'reply_endless',
  'unparsed_reply',
  'local_denied',
  'unreachable',
  'rate_limited',
  'server_error',
  'stream_stalled',
  'stream_cut',
  'provider_refused',
  'empty_message',
  'judge_unreadable',
  'judge_misquoted',
  'judge_unsure',
] as const;

export const PROBLEM_CODES = [
  ...PROVIDER_CODES,
  // Files and links
  'file_too_large',
  'file_unreadable',
  'file_in_use',
  'file_empty',
  'not_utf8',
  'bad_json',
  'duplicate_key',
  'too_deep',
  'unknown_record',
  'newer_version',
  'link_incomplete',
  'link_altered',
  'link_too_large',
  'link_too_long',
  'too_many_events',
  'unknown_format',
  'unknown_part',
  'log_not_whole',
  'call_missing',
  'history_missing',
  'content_missing',
  'attribute_cut',
  'bad_archive',
  'no_runs',
  'no_scenarios',
  'unknown_scenario',
  'domain_elsewhere',
  'scores_only',
  'tau2_voice',
  'tau2_domain',
  'task_missing',
  'index_alone',
  'simulation_alone',
  'simulation_missing',
  'simulation_unlisted',
  'splits_alone',
  'ended_early',
  'crashed_upstream',
  'data_missing',
  'data_altered',
  // Sheets
  'report_csv',
  'unknown_heading',
  'bad_quotes',
  'cell_astray',
  'bad_call',
  'bad_change',
  // Scenarios
  'unknown_key',
  'missing_key',
  'wrong_type',
  'bad_value',
  'unknown_tool',
  'unknown_argument',
  'unknown_path',
  'bad_path',
  'bad_regex',
  'regex_backtracks',
  'regex_too_large',
  'duplicate_id',
  'unknown_check',
  'unknown_placeholder',
  'check_writes',
  'duplicate_fault',
  'setup_failed',
  'assertion_failed',
  'reference_fails',
  'reference_contradicts',
  'no_checks',
  'do_nothing_passes',
  'regex_unsaid',
  'no_script',
  'no_instruction',
  'no_reference',
  // Domains
  'unknown_domain',
  'unknown_agent',
  'unknown_table',
  'unknown_column',
  'sql_error',
  'statement_refused',
  'parameter_style',
  'write_outside_state',
  'local_time',
  'virtual_table',
  'null_key',
  'garbled_key',
  'colliding_keys',
  'unsafe_integer',
  'infinite_number',
  'bad_document',
  'wal_pending',
  'keys_clash',
  'not_a_script',
  'script_error',
  // Running
  'call_timeout',
  'script_steps',
  'script_memory',
  'sandbox_missing',
  'query_timeout',
  'seed_timeout',
  'async_tool',
  'function_tools',
  'customer_calls',
  'agent_failed',
  'agent_silent',
  'agent_reply',
  'call_after_turn',
  'too_many_calls',
  'worker_lost',
  'download_failed',
  'download_altered',
  'unexpected',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** Something that went wrong, as data. `messages/problems.ts` turns it into a sentence. */
export interface Problem {
  code: ProblemCode;
  /** What is at fault: a key, tool, path, table or model. */
  name?: string;
  /** The closest name that would have been right. */
  nearest?: string;
  /** Words from elsewhere, such as SQLite or a provider, shown as they came. */
  detail?: string;
  file?: string;
  line?: number;
  /** In a sheet: the row as a spreadsheet numbers it, and the column's heading, or its number if it has none. */
  row?: number;
  column?: string;
  /** Where in the record: keys and array indices from its top. */
  field?: (string | number)[];
}

export class RehearsalError extends Error {
  override readonly name = 'RehearsalError';
  readonly problem: Problem;

  constructor(problem: Problem, message = [problem.code, problem.name, problem.detail].filter(Boolean).join(': ')) {
    super(message);
    this.problem = problem;
  }
}

export function toProblem(error: unknown): Problem {
  if (error instanceof RehearsalError) return error.problem;
  return { code: 'unexpected', detail: error instanceof Error ? error.message : String(error) };
}

/** Does the work, and says of any problem in it that it lies at or under `field`. */
export function within<Result>(field: (string | number)[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RehearsalError)) throw error;
    throw new RehearsalError({ ...error.problem, field: [...field, ...(error.problem.field ?? [])] });
  }
}
