import type { Unchecked, Verdict } from '../core/scorers/score.ts';
import { count, defineMessages, number } from './define.ts';

interface Progress {
  done: number;
  total?: number;
  tokens: number;
  secondsLeft?: number;
}

/** A time in the largest unit that leaves it two digits or so. */
function duration(seconds: number, [second, minute, hour]: string[]): string {
  if (seconds < 100) return `${Math.ceil(seconds)} ${second}`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} ${minute}` : `${(seconds / 3600).toFixed(1)} ${hour}`;
}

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
    disagrees: (reward: number) => `The file recorded the reward ${reward}, which is not ours.`,
    contextFilling: (tokens: number, window: number) =>
      `The conversation fills ${Math.round((100 * tokens) / window)}% of the model’s context window of ${count(window, 'token')}.`,
    budget: (left: number) => `The token budget is spent: ${count(left, 'run')} did not start.`,
    interrupted: (left: number) => `Stopped: ${count(left, 'run')} did not finish.`,
    progress: ({ done, total, tokens, secondsLeft }: Progress) =>
      `${total === undefined ? count(done, 'run') : `${number(done)} of ${count(total, 'run')}`}${secondsLeft === undefined ? '' : `, about ${duration(secondsLeft, ['s', 'min', 'h'])} left`}${tokens > 0 ? `, ${count(tokens, 'token')}` : ''}`,
    waiting: (seconds: number, cause: string) => `Waiting ${number(seconds)} s to try again. ${cause}`,
    hopeless: (cause: string) => `Stopping, since every further run would fail too. ${cause}`,
    stopping: (seconds: number) => `Stopping. Requests in flight get ${seconds} s to land; press Ctrl-C not to wait.`,
    howToResume: 'To go on from here, run the same command with --resume.',
    howToJudgeOn: (out: string) => `To have the rest judged, score ${out} with the same --judge and another --out.`,
    noOut: 'No runs were saved. With --out FILE, --resume can go on from where a job stopped.',
    resuming: (done: number, left: number) => `Resuming: ${count(done, 'run')} done, ${number(left)} to play.`,
    beingWritten: (file: string) => `Another job is writing ${file}. Wait for it to end, or choose another file.`,
    holdsPaidRuns: (file: string) =>
      `${file} holds a model’s runs. Go on from them with run --resume, replace them with --overwrite, or choose another file.`,
    notResumable: (file: string, line: number) =>
      `${file}, line ${line}: This is not a run as --out writes it, so the file cannot be resumed.`,
    otherSettings: (file: string, difference: string) =>
      `${file} is from another job: ${difference}. Resume with that job’s settings, or choose another --out.`,
    differences: {
      unset: 'not set',
      setting: (name: string, saved: string, now: string) => `${name} is ${saved} there, and ${now} now`,
      domain: (id: string, part: string) => `the domain ${id} has changed in its ${part}`,
      scenario: (id: string, part: string) => `the scenario ${id} has changed in its ${part}`,
      unplanned: (run: string) => `it holds the run ${run}, which these scenarios and trials do not include`,
      twice: (run: string) => `it holds the run ${run} twice`,
    },
    standardOutput: 'Standard output',
    unwritable: (file: string, cause: string) => `${file} could not be written: ${cause}.`,
    rescued: (rescue: string) => `The runs that it did not take are kept in ${rescue}, where run --resume finds them.`,
    notRescued: (runs: number, rescue: string, cause: string) =>
      `${count(runs, 'run')} could not be kept in ${rescue} either: ${cause}. Set TMPDIR to a folder on another disk.`,
    unordered: (file: string, cause: string) => `${file} holds every run, but could not be put in order: ${cause}.`,
    rescored: (changed: number, outdated: number) =>
      `${count(changed, 'run')} scored under an edited scenario.${outdated > 0 ? ` ${count(outdated, 'run')} kept the old one, since the edit would have changed the conversation.` : ''}`,
    unnamed: (logs: number) =>
      `No scenario is named for ${count(logs, 'log')}, so nothing can pass there. Give one with --scenario ID.`,
    misuses: {
      resumeNeedsOut: '--resume goes on from the file that --out names. Give --out FILE too.',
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
    idleIsJudged: 'An idle agent passes if the judge agrees.',
    idlePasses: (idle: number, judged: number, all: number) =>
      `An idle agent passes ${idle} of ${all}${judged > 0 ? `, and ${judged} more if the judge agrees` : ''}.`,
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
    disagrees: (reward) => `文件记录的 reward 是 ${reward}，与回放结果不一致。`,
    contextFilling: (tokens, window) =>
      `对话已占模型上下文窗口（${window} token）的 ${Math.round((100 * tokens) / window)}%。`,
    budget: (left) => `token 预算已用完，还有 ${left} 次运行未开始。`,
    interrupted: (left) => `已停止，还有 ${left} 次运行未完成。`,
    progress: ({ done, total, tokens, secondsLeft }) =>
      `已完成 ${number(done)}${total === undefined ? '' : `/${number(total)}`}${secondsLeft === undefined ? '' : `，约剩 ${duration(secondsLeft, ['秒', '分钟', '小时'])}`}${tokens > 0 ? `，已用 ${number(tokens)} token` : ''}`,
    waiting: (seconds, cause) => `等待 ${number(seconds)} 秒后重试。${cause}`,
    hopeless: (cause) => `后续运行都会同样失败，正在停止。${cause}`,
    stopping: (seconds) => `正在停止。已发出的请求最多再等 ${seconds} 秒；按 Ctrl-C 可不再等待。`,
    howToResume: '要从这里继续，请给同一条命令加上 --resume。',
    howToJudgeOn: (out) => `要评判其余的运行，请用同一个 --judge 和另一个 --out 对 ${out} 执行 score。`,
    noOut: '没有保存任何运行。加上 --out FILE 后，可用 --resume 从停下的地方继续。',
    resuming: (done, left) => `继续：已完成 ${done} 次运行，还剩 ${left} 次。`,
    beingWritten: (file) => `另一个任务正在写 ${file}。请等它结束，或换一个文件。`,
    holdsPaidRuns: (file) => `${file} 里有模型的运行。请用 run --resume 继续，用 --overwrite 覆盖，或换一个文件。`,
    notResumable: (file, line) => `${file}，第 ${line} 行：这不是 --out 写出的运行，无法从这个文件继续。`,
    otherSettings: (file, difference) =>
      `${file} 来自另一个任务：${difference}。请用那个任务的设置继续，或换一个 --out。`,
    differences: {
      unset: '未设置',
      setting: (name, saved, now) => `${name} 在文件中是 ${saved}，现在是 ${now}`,
      domain: (id, part) => `领域 ${id} 的 ${part} 已改动`,
      scenario: (id, part) => `场景 ${id} 的 ${part} 已改动`,
      unplanned: (run) => `其中的运行 ${run} 不在这次的场景和次数之内`,
      twice: (run) => `其中的运行 ${run} 出现了两次`,
    },
    standardOutput: '标准输出',
    unwritable: (file, cause) => `无法写入 ${file}：${cause}。`,
    rescued: (rescue) => `没能写入的运行保存在 ${rescue}，run --resume 会找到它们。`,
    notRescued: (runs, rescue, cause) =>
      `有 ${runs} 次运行也无法保存到 ${rescue}：${cause}。请把 TMPDIR 设为另一块磁盘上的目录。`,
    unordered: (file, cause) => `${file} 含有全部运行，但没能排好顺序：${cause}。`,
    rescored: (changed, outdated) =>
      `有 ${changed} 次运行按修改后的场景评分。${outdated > 0 ? `另有 ${outdated} 次仍按原场景评分，因为修改会改变对话本身。` : ''}`,
    unnamed: (logs) => `有 ${logs} 份日志没有指定场景，无法判为通过。请用 --scenario ID 指定。`,
    misuses: {
      resumeNeedsOut: '--resume 从 --out 指定的文件继续，请同时给出 --out FILE。',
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
    idleIsJudged: '只要裁判认可，什么都不做也能通过。',
    idlePasses: (idle, judged, all) =>
      `${all} 个场景中有 ${idle} 个什么都不做也能通过${judged > 0 ? `，另有 ${judged} 个取决于裁判` : ''}。`,
    checked: (scenarios, errors, warnings) => `共 ${scenarios} 个场景：${errors} 个错误，${warnings} 个警告`,
    localLinks:
      '这些链接只能在本机、且 `rehearsal` 运行时打开。要发给别人，请把 REHEARSAL_PAGE_URL 设为已托管页面的地址。',
  },
});
