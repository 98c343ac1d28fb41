import { defineMessages } from '../define.ts';

export const forkMessages = defineMessages({
  en: {
    forkTitle: (step: number) => `Fork at step ${step}`,
    forkIntro: 'A new run goes on from the database as it was here. The original stays as it is.',
    forkName: (name: string, step: number) => `${name}, forked at step ${step}`,
    message: 'Message',
    argumentsOf: (tool: string) => `Arguments of ${tool}`,
    unheard: {
      customer:
        'The customer’s own step. The agent sees neither this text nor the calls, and the customer moves again.',
      agent: 'The customer does not see text that stands beside a call.',
    },
    forkBefore: 'Redo this message',
    forkAfter: 'Go on from this message',
    redoDropsEdit: 'Redoing would drop your edit.',
    dropEdit: 'Undo the edit',
  },
  zh: {
    forkTitle: (step) => `从第 ${step} 步分叉`,
    forkIntro: '新的运行将从此刻的数据库状态继续，原运行保持不变。',
    forkName: (name, step) => `${name}（从第 ${step} 步分叉）`,
    message: '消息',
    argumentsOf: (tool) => `${tool} 的参数`,
    unheard: {
      customer: '这是顾客自己的操作。智能体看不到这段文字和这些调用，接下来仍轮到顾客。',
      agent: '顾客看不到与调用一同发出的文字。',
    },
    forkBefore: '重来这条消息',
    forkAfter: '从这条消息继续',
    redoDropsEdit: '重做会丢掉你的修改。',
    dropEdit: '撤销修改',
  },
});
