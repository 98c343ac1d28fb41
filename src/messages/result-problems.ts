import { own } from '../core/json.ts';
import type { Problem } from '../core/problem.ts';
import { defineMessages } from './define.ts';
import { code } from './quote.ts';

const earlyEnds = defineMessages<Record<string, string>>({
  en: {
    max_steps: 'it reached the limit on steps',
    too_many_errors: 'too many calls failed',
    timeout: 'it ran out of time',
    agent_error: 'the agent sent an invalid message',
    user_error: 'the customer sent an invalid message',
    context_window_exceeded: 'the context window was full',
    infrastructure_error: 'the infrastructure failed',
  },
  zh: {
    max_steps: '步数达到上限',
    too_many_errors: '失败的调用太多',
    timeout: '超时',
    agent_error: '智能体的消息无效',
    user_error: '顾客的消息无效',
    context_window_exceeded: '上下文窗口已满',
    infrastructure_error: '基础设施出错',
  },
});

/** What is wrong with a file of tau2's, or with a run in one. */
export const resultProblems = defineMessages({
  en: {
    tau2_voice: () => 'This is a voice run. Only text runs can be replayed.',
    tau2_domain: ({ name }: Problem) =>
      `${name ? `The domain ${code(name)} cannot be replayed` : 'No task has a `user_scenario.instructions.domain`'}. tau2’s airline, retail and telecom are known.`,
    task_missing: ({ name }: Problem) => `The task ${code(name)} is not among the file’s \`tasks\`.`,
    index_alone: () => 'This is only an index. Bring the whole folder, with its `simulations`.',
    simulation_alone: () => 'This is one run, with no task. Bring the whole folder, with its `results.json`.',
    simulation_missing: ({ name }: Problem) => `${code(name)} is in the index, and is missing.`,
    simulation_unlisted: () => 'This file is not in the index.',
    splits_alone: () => 'This only names tasks. Bring it with its `tasks.json`.',
    ended_early: ({ name = '' }: Problem) =>
      `The run was cut short: ${own(earlyEnds.en, name) ?? 'something unexpected happened'} (${code(name)}).`,
  },
  zh: {
    tau2_voice: () => '这是语音运行，只有文本运行才能回放。',
    tau2_domain: ({ name }) =>
      `${name ? `无法回放领域 ${code(name)}` : '任务都没有 `user_scenario.instructions.domain`'}。支持 tau2 的 airline、retail 和 telecom。`,
    task_missing: ({ name }) => `文件的 \`tasks\` 中没有任务 ${code(name)}。`,
    index_alone: () => '这只是索引。请连同 `simulations` 导入整个文件夹。',
    simulation_alone: () => '这只是一次运行，不含任务。请连同 `results.json` 导入整个文件夹。',
    simulation_missing: ({ name }) => `缺少索引中的 ${code(name)}。`,
    simulation_unlisted: () => '这个文件不在索引中。',
    splits_alone: () => '这里只有任务的编号。请连同 `tasks.json` 一起导入。',
    ended_early: ({ name = '' }) => `运行提前中止：${own(earlyEnds.zh, name) ?? '发生了意外'}（${code(name)}）。`,
  },
});
