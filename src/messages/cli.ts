import type { Unchecked, Verdict } from '../core/scorers/score.ts';
import { count, defineMessages } from './define.ts';

export const cliMessages = defineMessages({
  en: {
    serving: (address: string) => `Rehearsal is at ${address}`,
    giveTauData: 'Give its folder with --tau-data DIR.',
    totals: ({ pass, fail, error, unscored }: Record<Verdict, number>) =>
      `${count(pass + fail + error + unscored, 'run')}: ${pass} passed, ${fail} failed, ${error} errored, ${unscored} unscored`,
    notChecked: (rules: number) => `${count(rules, 'rule')} not checked`,
    notCheckedIn: (runs: number) => `Not checked in ${count(runs, 'run')} that did not fail.`,
    toCheck: {
      judge: 'To have a model judge these, add --judge MODEL:',
      signedIn: 'To have these checked, name the customer in the scenario’s signedIn:',
      evidence: 'The judge could not tell:',
    } satisfies Record<Unchecked['needs'] | 'evidence', string>,
    more: (findings: number) => `… and ${findings} more`,
    mismatches: (calls: number) => `${count(calls, 'recorded result')} differed from the replay.`,
    late: (messages: number) => `${count(messages, 'message')} after the end did not run.`,
    disagrees: (reward: number) => `The file recorded the reward ${reward}, which is not ours.`,
    notVerified: (claimed: string) => `The file claims the hash ${claimed}, which these calls do not give.`,
    contextFilling: (tokens: number, window: number) =>
      `The conversation fills ${Math.round((100 * tokens) / window)}% of the model’s context window of ${count(window, 'token')}.`,
    budget: (left: number) => `The token budget is spent: ${count(left, 'run')} did not start.`,
    interrupted: (left: number) => `Stopped: ${count(left, 'run')} did not finish.`,
    rescored: (changed: number, outdated: number) =>
      `${count(changed, 'run')} scored under an edited scenario.${outdated > 0 ? ` ${count(outdated, 'run')} kept the old one, since the edit would have changed the conversation.` : ''}`,
    unnamed: (logs: number) =>
      `No scenario is named for ${count(logs, 'log')}, so nothing can pass there. Give one with --scenario ID.`,
    misuses: {
      scenarioIsFile: '--scenario takes one scenario’s id. For a file of scenarios, use --scenarios FILE.',
      scenariosIsId: '--scenarios takes a file, and there is none of that name. For one id, use --scenario ID.',
      twoAgents:
        '--agent-url is a whole agent, so it takes no --agent. For a model at an address, use --agent MODEL --agent-base-url URL.',
      baseUrlNeedsModel:
        '--agent-base-url is a model’s endpoint, and needs --agent MODEL. For an agent with its own loop, use --agent-url URL.',
      mayBeModel: 'If this is a model’s endpoint, use --agent MODEL --agent-base-url URL in place of --agent-url.',
      mayBeAgent: 'If --agent-base-url is an agent with its own loop and not a model, use --agent-url URL.',
    },
    error: 'error',
    warning: 'warning',
    mutants: (caught: number, total: number, harmless: number) =>
      `${caught} of ${count(total, 'mutant')} caught, ${harmless} harmless`,
    survives: 'not caught',
    checked: (scenarios: number, errors: number, warnings: number) =>
      `${count(scenarios, 'scenario')}: ${count(errors, 'error')}, ${count(warnings, 'warning')}`,
    localLinks:
      'These links open only on this machine, while `rehearsal` runs. To send them, set REHEARSAL_PAGE_URL to a hosted copy of the page.',
  },
  zh: {
    serving: (address) => `Rehearsal 已启动：${address}`,
    giveTauData: '请用 --tau-data DIR 指定数据目录。',
    totals: ({ pass, fail, error, unscored }) =>
      `共 ${pass + fail + error + unscored} 次运行：通过 ${pass}，未通过 ${fail}，出错 ${error}，未评分 ${unscored}`,
    notChecked: (rules) => `${rules} 条规则未检查`,
    notCheckedIn: (runs) => `有 ${runs} 次未判为失败的运行存在未检查的规则。`,
    toCheck: {
      judge: '加上 --judge MODEL，可由模型评判以下规则：',
      signedIn: '在场景的 signedIn 中指明顾客，即可检查以下规则：',
      evidence: '裁判无法判断以下规则：',
    },
    more: (findings) => `…… 另有 ${findings} 条`,
    mismatches: (calls) => `有 ${calls} 个记录的结果与回放不同。`,
    late: (messages) => `结束后的 ${messages} 条消息没有执行。`,
    disagrees: (reward) => `文件记录的 reward 是 ${reward}，与回放结果不一致。`,
    notVerified: (claimed) => `文件声称的哈希是 ${claimed}，但这些调用得不到它。`,
    contextFilling: (tokens, window) =>
      `对话已占模型上下文窗口（${window} token）的 ${Math.round((100 * tokens) / window)}%。`,
    budget: (left) => `token 预算已用完，还有 ${left} 次运行未开始。`,
    interrupted: (left) => `已停止，还有 ${left} 次运行未完成。`,
    rescored: (changed, outdated) =>
      `有 ${changed} 次运行按修改后的场景评分。${outdated > 0 ? `另有 ${outdated} 次仍按原场景评分，因为修改会改变对话本身。` : ''}`,
    unnamed: (logs) => `有 ${logs} 份日志没有指定场景，无法判为通过。请用 --scenario ID 指定。`,
    misuses: {
      scenarioIsFile: '--scenario 接受单个场景的 id。场景文件请用 --scenarios FILE。',
      scenariosIsId: '--scenarios 接受文件，但没有这个文件。单个 id 请用 --scenario ID。',
      twoAgents:
        '--agent-url 本身就是完整的智能体，不能再加 --agent。要连接某个地址上的模型，请用 --agent MODEL --agent-base-url URL。',
      baseUrlNeedsModel:
        '--agent-base-url 是模型的接口地址，需要配合 --agent MODEL。自带循环的智能体请用 --agent-url URL。',
      mayBeModel: '如果这是模型的接口，请把 --agent-url 换成 --agent MODEL --agent-base-url URL。',
      mayBeAgent: '如果 --agent-base-url 指向的是自带循环的智能体而不是模型，请改用 --agent-url URL。',
    },
    error: '错误',
    warning: '警告',
    mutants: (caught, total, harmless) => `${total} 个变异体，抓到 ${caught} 个，无害 ${harmless} 个`,
    survives: '未抓到',
    checked: (scenarios, errors, warnings) => `共 ${scenarios} 个场景：${errors} 个错误，${warnings} 个警告`,
    localLinks:
      '这些链接只能在本机、且 `rehearsal` 运行时打开。要发给别人，请把 REHEARSAL_PAGE_URL 设为已托管页面的地址。',
  },
});
