import type { Lang } from '../core/lang.ts';
import { LIMITS } from '../core/limits.ts';
import { PROVIDER_CODES, type Problem, type ProblemCode } from '../core/problem.ts';
import { agentProblems } from './agent-problems.ts';
import { defineMessages, number } from './define.ts';
import { providerMessages } from './providers.ts';
import { code, fieldText, oneLine } from './quote.ts';
import { resultProblems } from './result-problems.ts';
import { sheetPlace, sheetProblems } from './sheet-problems.ts';

const MEGABYTE = 1024 * 1024;
const fileLimit = LIMITS.fileBytes / MEGABYTE;
const linkLimit = LIMITS.linkBytes / MEGABYTE;
const callSeconds = LIMITS.callMs / 1000;
const seedSeconds = LIMITS.seedMs / 1000;

const words = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, ' $&').toLowerCase();
const JSON_FAULTS_ZH: Record<string, string> = {
  CommaExpected: '缺少逗号',
  ColonExpected: '缺少冒号',
  ValueExpected: '缺少值',
  PropertyNameExpected: '缺少带双引号的键名',
  CloseBraceExpected: '缺少 }',
  CloseBracketExpected: '缺少 ]',
  EndOfFileExpected: '后面有多余的内容',
  UnexpectedEndOfString: '字符串没有闭合',
  InvalidSymbol: '有无法识别的符号',
};

const problemMessages = defineMessages<Record<ProblemCode, (problem: Problem) => string>>({
  en: {
    ...providerMessages.en,
    ...agentProblems.en,
    ...sheetProblems.en,
    file_too_large: ({ line }) => `The ${line ? 'record' : 'file'} is larger than the limit of ${fileLimit} MB.`,
    file_unreadable: ({ name, detail }) => `${name ? code(name) : 'The file'} could not be opened: ${detail}.`,
    file_in_use: () => 'The command also reads or writes this file, and would overwrite it. Choose another name.',
    file_empty: () => 'There is nothing in it to read.',
    not_utf8: () => 'The file is not UTF-8 text. Save it again with the encoding UTF-8.',
    bad_json: ({ detail }) => `This is not valid JSON${detail ? `: ${words(detail)}` : ''}.`,
    duplicate_key: ({ name }) => `${code(name)} is given twice. Keep one.`,
    too_deep: () => `The JSON is nested deeper than the limit of ${LIMITS.jsonDepth} levels.`,
    unknown_record: () => 'This is not a scenario, a log, a run, a domain or a lesson.',
    newer_version: ({ name }) =>
      `This was made by a newer version of Rehearsal (format ${code(name)}). Update to open it.`,
    link_incomplete: () => 'This link is incomplete: its end was cut off. Ask for it again, or for the file.',
    link_altered: () => 'This link was altered on its way: its content does not match its checksum. Ask for it again.',
    link_too_large: () => `The link’s content is larger than the limit of ${linkLimit} MB. Share a file instead.`,
    link_too_long: () =>
      'A link to this run would be longer than a browser opens. Import the file of runs, which `--out` writes, into the page instead.',
    too_many_events: () => `The run is longer than the limit of ${number(LIMITS.messages)} messages.`,
    no_runs: () => 'There is no transcript or run in it.',
    no_scenarios: () => 'There is no scenario to use.',
    unknown_scenario: ({ name }) => `There is no scenario ${code(name)}.`,
    domain_elsewhere: ({ name }) =>
      `This run’s domain is stored with the run ${code(name)}, and no earlier line holds it whole.`,
    scores_only: () => 'This holds scores but no conversation, as `--json` prints them. Write runs with `--out FILE`.',
    ...resultProblems.en,
    crashed_upstream: ({ detail }) => `This record crashed upstream, and holds no task${detail ? `: ${detail}` : '.'}`,
    data_missing: ({ name, detail }) => `The data of ${code(name)} is missing: ${detail}.`,
    data_altered: ({ name }) => `${code(name)} has been altered: its SHA-256 is not that of tau-bench’s file.`,
    unknown_key: ({ name }) => `${code(name)} is not a known key.`,
    missing_key: ({ name }) => `${code(name)} is missing.`,
    wrong_type: ({ name, detail }) => `${name ? code(name) : 'This'} must be of type ${detail}.`,
    bad_value: ({ name, detail }) => `${code(name)} is not allowed here${detail ? ` (allowed: ${detail})` : ''}.`,
    unknown_tool: ({ name }) => `The domain has no tool ${code(name)}.`,
    unknown_argument: ({ name }) => `The tool has no argument ${code(name)}.`,
    unknown_path: ({ name }) => `The state has nothing at ${code(name)}.`,
    bad_path: ({ name }) => `${code(name)} is not a path. Write \`table.key.column\`, or \`table["a.b"].column\`.`,
    bad_regex: ({ name, detail }) => `${code(name)} is not a regular expression: ${detail}.`,
    regex_backtracks: ({ name }) => `${code(name)} has a lookaround, a backreference or a flag that is not supported.`,
    regex_too_large: () => 'This regular expression is too large. Shorten it, or lower its counts.',
    duplicate_fault: ({ name }) => `Two faults name the call ${code(name)}. Give each its own \`call\`.`,
    unknown_check: ({ name }) => `The domain has no policy check ${code(name)}.`,
    unknown_placeholder: ({ name, detail }) => `This check cannot fill in ${code(name)}. It has: ${detail}.`,
    check_writes: () => 'A check’s query may only read.',
    duplicate_id: ({ name }) => `${code(name)} is used twice. Give each its own name.`,
    assertion_failed: ({ name, detail }) => `The assertion ${code(name)} gave an error: ${detail}`,
    setup_failed: ({ detail }) => `The setup could not be applied: ${detail}.`,
    reference_fails: ({ name, detail }) => `The reference’s call to ${code(name)} is refused: ${detail}`,
    reference_contradicts: () => 'The reference breaks the checks of the scenario or its domain.',
    no_checks: () => 'The scenario checks nothing, so no run can pass it.',
    regex_unsaid: (p) =>
      `The reference agent finds nothing to say that matches ${code(p.name)}, so it fails this output. The strength check leaves the output out.`,
    do_nothing_passes: () =>
      'An agent that calls nothing and only replies politely would pass. Expect a call or an output.',
    no_script: ({ name }) => `Scenario ${code(name)} has no script. Add one, or let a model play the customer.`,
    no_instruction: ({ name }) => `Scenario ${code(name)} has no \`scenario.instruction\`, which the simulator needs.`,
    no_reference: ({ name }) => `Scenario ${code(name)} has no \`actions\`, so there is no reference to play.`,
    unknown_domain: ({ name }) => `There is no domain ${code(name)}.`,
    unknown_agent: ({ name, detail }) =>
      `The domain ${code(detail)} has no rule agent ${code(name)}. Play its reference, or a model.`,
    unknown_table: ({ name }) => `The database has no table ${code(name)}.`,
    unknown_column: ({ name }) => `The table has no column ${code(name)}.`,
    sql_error: ({ detail }) => `SQLite says: ${detail}.`,
    statement_refused: ({ name }) => `${code(name)} is not allowed here: only statements that read or write rows are.`,
    parameter_style: ({ name }) => `${code(name)} would always be NULL. Write a parameter as \`:name\`.`,
    write_outside_state: ({ name }) =>
      `This writes to ${code(name)}, which is read-only. Add the table to \`snapshot\`.`,
    local_time: ({ name }) => `${code(name)} depends on the reader’s time zone, so replays would differ.`,
    virtual_table: ({ name }) => `A virtual table (${code(name)}) cannot be state: its changes cannot be followed.`,
    null_key: ({ name }) => `A row of ${code(name)} has a NULL key.`,
    garbled_key: ({ name }) => `A key of ${code(name)} is not clean UTF-8 text, or starts with a byte-order mark.`,
    colliding_keys: ({ name, detail }) => `Two keys of ${code(name)} read the same as text: ${code(detail)}.`,
    unsafe_integer: ({ name }) =>
      `${code(name)} holds an integer past 2^53, which JSON cannot keep exactly. Store it as text.`,
    infinite_number: ({ name }) => `${code(name)} holds an infinity, which JSON cannot keep.`,
    bad_document: ({ name, detail }) => `The document ${code(detail)} of ${code(name)} is not JSON.`,
    call_timeout: ({ name }) =>
      `A call${name ? ` to ${code(name)}` : ''} was stopped at the limit of ${callSeconds} s (more on a very large database).`,
    keys_clash: ({ name, detail }) => `A tool with ${code(detail)} cannot have ${code(name)} too. Remove one of them.`,
    wal_pending: () =>
      'This log may hold rows that are not in the database yet. Run `PRAGMA wal_checkpoint(TRUNCATE)` on the database first.',
    not_a_script: () => 'A script must be one function that does not wait, such as `(args, { sql }) => result`.',
    script_error: ({ detail }) => `The script failed: ${code(detail)}.`,
    script_steps: ({ name }) =>
      `The script${name ? ` of ${code(name)}` : ''} was stopped at the limit of ${LIMITS.scriptSteps / 1e6} million steps. Look for a loop that never ends.`,
    script_memory: ({ name }) =>
      `The script${name ? ` of ${code(name)}` : ''} was stopped: it needs more than ${LIMITS.scriptBytes / 2 ** 20} MB, reads too many rows at once, or nests too deep.`,
    sandbox_missing: ({ detail }) =>
      `The sandbox for scripts could not be loaded (${code(detail)}). Check the connection, then reload.`,
    query_timeout: () => `The query was stopped at the limit of ${callSeconds} s.`,
    seed_timeout: () => `Seeding the database was stopped at the limit of ${seedSeconds} s.`,
    function_tools: ({ name, detail }) =>
      `This run was played on ${code(detail)} with a program’s own tools (${code(name)}). Only that program can replay it.`,
    customer_calls: ({ name }) =>
      `A customer’s message calls ${code(name)}. In this format only the agent’s messages can hold calls.`,
    async_tool: ({ name }) =>
      `The tool ${code(name)} is asynchronous. A tool runs inside a transaction, so it cannot wait.`,
    worker_lost: ({ detail }) => `The database’s thread keeps stopping${detail ? ` (${detail})` : ''}. Try again.`,
    download_altered: ({ name }) => `${code(name)} came with the wrong SHA-256, and was not kept.`,
    download_failed: ({ name, detail }) =>
      `${code(name)} could not be fetched (${detail}). Check the network, or drop the file here.`,
    unexpected: ({ detail }) => `Something failed: ${detail}`,
  },
  zh: {
    ...providerMessages.zh,
    ...agentProblems.zh,
    ...sheetProblems.zh,
    file_too_large: ({ line }) => `${line ? '这条记录' : '文件'}超过了 ${fileLimit} MB 的上限。`,
    file_unreadable: ({ name, detail }) => `无法打开${name ? ` ${code(name)}` : '文件'}：${detail}。`,
    file_in_use: () => '本次命令还要读写这个文件，继续会把它覆盖。请换一个文件名。',
    file_empty: () => '没有可读取的内容。',
    not_utf8: () => '文件不是 UTF-8 文本，请用 UTF-8 编码重新保存。',
    bad_json: ({ detail }) => `不是合法的 JSON${detail ? `：${JSON_FAULTS_ZH[detail] ?? words(detail)}` : ''}。`,
    duplicate_key: ({ name }) => `${code(name)} 写了两次，请只保留一个。`,
    too_deep: () => `JSON 嵌套超过了 ${LIMITS.jsonDepth} 层的上限。`,
    unknown_record: () => '这不是场景、对话日志、运行记录、领域或课程。',
    newer_version: ({ name }) => `它来自更新版本的 Rehearsal（格式 ${code(name)}），请升级后再打开。`,
    link_incomplete: () => '链接不完整，末尾被截断了。请对方重新发送，或改发文件。',
    link_altered: () => '链接在传递中被改动过，内容与校验和不符。请对方重新发送。',
    link_too_large: () => `链接内容超过了 ${linkLimit} MB 的上限，请改用文件分享。`,
    link_too_long: () => '这次运行的链接太长，浏览器打不开。请把 `--out` 写出的运行文件导入页面。',
    too_many_events: () => `运行超过了 ${LIMITS.messages} 条消息的上限。`,
    no_runs: () => '其中没有对话日志或运行记录。',
    no_scenarios: () => '没有可用的场景。',
    unknown_scenario: ({ name }) => `没有场景 ${code(name)}。`,
    domain_elsewhere: ({ name }) => `这次运行的领域保存在运行 ${code(name)} 中，但前面的行里没有完好的一份。`,
    scores_only: () => '这是 `--json` 输出的分数，不含对话。请用 `--out FILE` 保存运行记录。',
    ...resultProblems.zh,
    crashed_upstream: ({ detail }) => `这条记录在上游运行时已崩溃，不含任务${detail ? `：${detail}` : '。'}`,
    data_missing: ({ name, detail }) => `缺少 ${code(name)} 的数据：${detail}。`,
    data_altered: ({ name }) => `${code(name)} 被改动过，SHA-256 与 tau-bench 的原文件不一致。`,
    unknown_key: ({ name }) => `${code(name)} 不是已知的键。`,
    missing_key: ({ name }) => `缺少 ${code(name)}。`,
    wrong_type: ({ name, detail }) => `${name ? `${code(name)} ` : '此处'}的类型应为 ${detail}。`,
    bad_value: ({ name, detail }) => `这里不能用 ${code(name)}${detail ? `（可选：${detail}）` : ''}。`,
    unknown_tool: ({ name }) => `该领域没有工具 ${code(name)}。`,
    unknown_argument: ({ name }) => `该工具没有参数 ${code(name)}。`,
    unknown_path: ({ name }) => `状态中不存在 ${code(name)}。`,
    bad_path: ({ name }) => `${code(name)} 不是路径。请写成 \`表.键.列\` 或 \`表["a.b"].列\`。`,
    bad_regex: ({ name, detail }) => `${code(name)} 不是正则表达式：${detail}。`,
    regex_backtracks: ({ name }) => `${code(name)} 含有不支持的环视、反向引用或标志。`,
    regex_too_large: () => '这个正则表达式太大了。请缩短它，或减小重复次数。',
    duplicate_fault: ({ name }) => `两个故障都指向调用 ${code(name)}，请各用各的 \`call\`。`,
    unknown_check: ({ name }) => `该领域没有规定检查 ${code(name)}。`,
    unknown_placeholder: ({ name, detail }) => `这项检查无法填入 ${code(name)}，可用的有：${detail}。`,
    check_writes: () => '检查的查询只能读取，不能写入。',
    duplicate_id: ({ name }) => `${code(name)} 重复了，请各用各的名字。`,
    assertion_failed: ({ name, detail }) => `断言 ${code(name)} 出错：${detail}`,
    setup_failed: ({ detail }) => `无法应用 setup：${detail}。`,
    reference_fails: ({ name, detail }) => `参考动作中的 ${code(name)} 被拒绝：${detail}`,
    reference_contradicts: () => '参考动作通不过场景或领域的检查。',
    no_checks: () => '场景没有任何检查，任何运行都无法通过。',
    regex_unsaid: (p) => `参考智能体找不到能匹配 ${code(p.name)} 的话，因此通不过这项输出。强度检查会略过它。`,
    do_nothing_passes: () => '不调用工具、只会客套的智能体也能通过。请加上期望的调用或输出。',
    no_script: ({ name }) => `场景 ${code(name)} 没有脚本。请补上，或让模型扮演顾客。`,
    no_instruction: ({ name }) => `场景 ${code(name)} 缺少模拟顾客所需的 \`scenario.instruction\`。`,
    no_reference: ({ name }) => `场景 ${code(name)} 没有 \`actions\`，没有参考动作可以演示。`,
    unknown_domain: ({ name }) => `没有领域 ${code(name)}。`,
    unknown_agent: ({ name, detail }) => `领域 ${code(detail)} 没有规则智能体 ${code(name)}。请改用参考动作或模型。`,
    unknown_table: ({ name }) => `数据库中没有表 ${code(name)}。`,
    unknown_column: ({ name }) => `表中没有列 ${code(name)}。`,
    sql_error: ({ detail }) => `SQLite 报错：${detail}。`,
    statement_refused: ({ name }) => `这里不能用 ${code(name)}，只允许读写数据行的语句。`,
    parameter_style: ({ name }) => `${code(name)} 永远是 NULL。参数请写成 \`:name\`。`,
    write_outside_state: ({ name }) => `这会写入只读表 ${code(name)}。请把它加入 \`snapshot\`。`,
    local_time: ({ name }) => `${code(name)} 取决于所在时区，会让回放结果不一致。`,
    virtual_table: ({ name }) => `虚拟表（${code(name)}）的变更无法追踪，不能作为状态。`,
    null_key: ({ name }) => `${code(name)} 中有一行的主键为 NULL。`,
    garbled_key: ({ name }) => `${code(name)} 中有一个主键不是规范的 UTF-8 文本，或以字节顺序标记开头。`,
    colliding_keys: ({ name, detail }) => `${code(name)} 中有两个主键转成文本后相同：${code(detail)}。`,
    unsafe_integer: ({ name }) => `${code(name)} 含有超过 2^53 的整数，JSON 无法精确表示，请存为文本。`,
    infinite_number: ({ name }) => `${code(name)} 含有无穷大，JSON 无法表示。`,
    bad_document: ({ name, detail }) => `${code(name)} 中的文档 ${code(detail)} 不是 JSON。`,
    call_timeout: ({ name }) =>
      `调用${name ? ` ${code(name)} ` : ''}超过 ${callSeconds} 秒上限（数据库很大时更长），已被中止。`,
    keys_clash: ({ name, detail }) => `带有 ${code(detail)} 的工具不能同时带有 ${code(name)}，请删去其中一个。`,
    wal_pending: () => '这个日志里可能有尚未写入数据库的行。请先对数据库执行 `PRAGMA wal_checkpoint(TRUNCATE)`。',
    not_a_script: () => '脚本必须是一个同步函数，例如 `(args, { sql }) => result`。',
    script_error: ({ detail }) => `脚本出错：${code(detail)}。`,
    script_steps: ({ name }) =>
      `${name ? `${code(name)} 的` : ''}脚本超过 ${LIMITS.scriptSteps / 1e4} 万步上限，已被中止。请检查是否有死循环。`,
    script_memory: ({ name }) =>
      `${name ? `${code(name)} 的` : ''}脚本已被中止：所需内存超过 ${LIMITS.scriptBytes / 2 ** 20} MB、一次读取的行数过多，或嵌套过深。`,
    sandbox_missing: ({ detail }) => `无法加载脚本沙箱（${code(detail)}）。请检查网络后刷新。`,
    query_timeout: () => `查询超过 ${callSeconds} 秒上限，已被中止。`,
    seed_timeout: () => `初始化数据库超过 ${seedSeconds} 秒上限，已被中止。`,
    function_tools: ({ name, detail }) =>
      `这次运行在 ${code(detail)} 上使用了某个程序自带的工具（${code(name)}），只有该程序才能回放。`,
    customer_calls: ({ name }) => `顾客的消息调用了 ${code(name)}。在这种格式里，只有智能体的消息可以包含调用。`,
    async_tool: ({ name }) => `工具 ${code(name)} 是异步函数。工具在事务中执行，不能等待。`,
    worker_lost: ({ detail }) => `数据库线程反复中断${detail ? `（${detail}）` : ''}，请重试。`,
    download_altered: ({ name }) => `下载的 ${code(name)} SHA-256 不符，未保存。`,
    download_failed: ({ name, detail }) => `无法获取 ${code(name)}（${detail}）。请检查网络，或把文件拖到这里。`,
    unexpected: ({ detail }) => `出错了：${detail}`,
  },
});

const framing = defineMessages({
  en: {
    nearest: (name: string) => ` Did you mean ${code(name)}?`,
    line: (line: number) => `line ${line}`,
    place: (parts: string[]) => `${parts.join(', ')}: `,
  },
  zh: {
    nearest: (name) => `是不是 ${code(name)}？`,
    line: (line) => `第 ${line} 行`,
    place: (parts) => `${parts.join('，')}：`,
  },
});

/** What went wrong, without where. */
export function problemText(problem: Problem, lang: Lang): string {
  return oneLine(
    problemMessages[lang][problem.code](problem) + (problem.nearest ? framing[lang].nearest(problem.nearest) : ''),
  );
}

/** The file, line and field, ready to stand before a sentence. */
export function problemPlace({ code: kind, file, line, field, row, column }: Problem, lang: Lang): string {
  const inFile = field?.length && !(PROVIDER_CODES as readonly string[]).includes(kind);
  const within =
    row === undefined
      ? [line !== undefined && framing[lang].line(line), inFile && fieldText(field)]
      : [sheetPlace[lang].row(row), column !== undefined && sheetPlace[lang].column(column)];
  const parts = [file, ...within].filter((part) => typeof part === 'string');
  return parts.length > 0 ? oneLine(framing[lang].place(parts)) : '';
}

export function locatedProblemText(problem: Problem, lang: Lang): string {
  return problemPlace(problem, lang) + problemText(problem, lang);
}
