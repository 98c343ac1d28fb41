import { LIMITS } from '../core/limits.ts';
import type { Problem } from '../core/problem.ts';
import { defineMessages, number } from './define.ts';
import { code } from './quote.ts';

/** What can be wrong with an agent of the user's own, or with its log. */
export const agentProblems = defineMessages({
  en: {
    unknown_format: () => 'The file is of no known format: it holds no log, scenario, run, domain or lesson.',
    unknown_part: ({ name }: Problem) =>
      `${code(name)} is not understood, and may be a call, so this conversation was not loaded.`,
    log_not_whole: () => 'A part of this conversation cannot be read, so none of it was loaded.',
    call_missing: ({ name }: Problem) =>
      `The log has a result of ${code(name)} but not its call, so this conversation was not loaded.`,
    history_missing: ({ name }: Problem) =>
      `${code(name)} stands for a part of the conversation that is not in the file. Log the whole history.`,
    content_missing: () => 'These spans hold no messages. Turn on content capture in the instrumentation.',
    attribute_cut: ({ name }: Problem) =>
      `${code(name)} is not whole JSON. Raise the exporter’s limit on the length of an attribute.`,
    bad_archive: () =>
      'This zip is damaged, or has no samples of Inspect’s that can be read. Unpack it, or use `inspect log convert --to json`.',
    agent_failed: ({ detail }: Problem) => `The agent failed: ${detail}`,
    agent_silent: ({ name }: Problem) => `The agent neither called nor replied for ${name} s, which is its timeout.`,
    agent_reply: ({ detail }: Problem) => `The agent’s reply is neither text nor \`{"text": …}\`: ${detail}`,
    too_many_calls: () => `The agent made more than the limit of ${number(LIMITS.callsAtOnce)} calls at once.`,
    call_after_turn: ({ name }: Problem) =>
      `The agent called ${code(name)} after its reply. Await every call, and use the \`call\` that came with the message.`,
  },
  zh: {
    unknown_format: () => '无法识别文件格式：其中没有日志、场景、运行记录、领域或课程。',
    unknown_part: ({ name }) => `无法理解 ${code(name)}，它可能是一次调用，因此没有载入这段对话。`,
    log_not_whole: () => '这段对话有一部分无法读取，因此整段都没有载入。',
    call_missing: ({ name }) => `日志里有 ${code(name)} 的结果，却没有对应的调用，因此没有载入这段对话。`,
    history_missing: ({ name }) => `${code(name)} 指向的那部分对话不在文件里。请记录完整的历史。`,
    content_missing: () => '这些 span 里没有消息。请在埋点中开启内容采集。',
    attribute_cut: ({ name }) => `${code(name)} 不是完整的 JSON。请调高导出器对属性长度的限制。`,
    bad_archive: () =>
      '这个 zip 已损坏，或里面没有可读取的 Inspect 样本。请先解压，或使用 `inspect log convert --to json`。',
    agent_failed: ({ detail }) => `智能体出错：${detail}`,
    agent_silent: ({ name }) => `智能体在 ${name} 秒内既没有调用也没有回复，已超时。`,
    agent_reply: ({ detail }) => `智能体的回复既不是文本，也不是 \`{"text": …}\`：${detail}`,
    too_many_calls: () => `智能体同时发起的调用超过了 ${number(LIMITS.callsAtOnce)} 次的上限。`,
    call_after_turn: ({ name }) =>
      `智能体在回复之后又调用了 ${code(name)}。请等待每次调用完成，并使用随本条消息传入的 \`call\`。`,
  },
});
