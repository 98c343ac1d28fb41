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
    error: '错误',
    warning: '警告',
    mutants: (caught, total, harmless) => `${total} 个变异体，抓到 ${caught} 个，无害 ${harmless} 个`,
    survives: '未抓到',
    checked: (scenarios, errors, warnings) => `共 ${scenarios} 个场景：${errors} 个错误，${warnings} 个警告`,
    localLinks:
      '这些链接只能在本机、且 `rehearsal` 运行时打开。要发给别人，请把 REHEARSAL_PAGE_URL 设为已托管页面的地址。',
  },
});
