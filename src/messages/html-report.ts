import { count, defineMessages, number } from './define.ts';

export const htmlMessages = defineMessages({
  en: {
    title: (name: string) => `${name} · Rehearsal report`,
    madeBy:
      'A report from Rehearsal, which plays an agent against customers and checks what it called, changed and said',
    gridNote: 'Runs that passed, in each scenario that an agent failed. A link leads to the conversations.',
    moreTables: 'By tag and by scorer',
    failuresOf: (name: string, runs: number) => `Where ${name} failed: ${count(runs, 'conversation')}`,
    failedRuns: (runs: number) => `${count(runs, 'run')} failed`,
    trials: (trials: number[]) =>
      trials.length > 1 ? `Trials ${trials.join(', ')}, which went alike` : `Trial ${trials[0]}`,
    brokeHere: 'It broke here',
    atTheEnd: 'Wrong at the end',
    result: 'Result',
    refused: 'Refused by the tool',
    notRun: 'Not run',
    runGone: 'This conversation is no longer stored.',
    note: 'Note',
  },
  zh: {
    title: (name) => `${name} · Rehearsal 报告`,
    madeBy: '本报告由 Rehearsal 生成：它让智能体接待顾客，并检查它调用了什么、改了什么、说了什么',
    gridNote: '列出有智能体未通过的场景，以及各自通过的次数。点击链接可查看对话。',
    moreTables: '按标签和评分器',
    failuresOf: (name, runs) => `“${name}”未通过的 ${number(runs)} 段对话`,
    failedRuns: (runs) => `${number(runs)} 次未通过`,
    trials: (trials) => `试验 ${trials.join('、')}${trials.length > 1 ? '，过程完全相同' : ''}`,
    brokeHere: '问题出在这里',
    atTheEnd: '结束时的问题',
    result: '返回结果',
    refused: '被工具拒绝',
    notRun: '未执行',
    runGone: '这段对话已不在存储中。',
    note: '批注',
  },
});
