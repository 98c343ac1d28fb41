import { defineMessages } from '../define.ts';

/** What is said where a person chooses a tool and fills in its form. */
export const toolMessages = defineMessages({
  en: {
    tool: 'Tool',
    choose: { agent: 'Call a tool…', customer: 'Use one of the customer’s tools…' },
    find: 'Find a tool',
    noneFound: 'No tool has those words in its name or description.',
    reads: 'To look',
    writes: 'To change something',
    of: { agent: 'The agent’s tools', customer: 'The customer’s tools' },
    call: 'Call',
    optional: (name: string) => `${name} (optional)`,
  },
  zh: {
    tool: '工具',
    choose: { agent: '调用工具…', customer: '使用顾客的工具…' },
    find: '查找工具',
    noneFound: '没有名称或说明里含这些词的工具。',
    reads: '查看',
    writes: '改动',
    of: { agent: '智能体的工具', customer: '顾客的工具' },
    call: '调用',
    optional: (name) => `${name}（可选）`,
  },
});
