import type { Wording } from '../core/strength/ideal.ts';
import { defineMessages } from './define.ts';

/** What is said in the conversations that are made up from a scenario's reference. */
export const wording = defineMessages<Wording>({
  en: {
    opening: 'Hello, I need some help.',
    ask: 'Shall I go ahead?',
    yes: 'Yes.',
    done: 'Here is the outcome.',
    polite: 'Thank you for your message.',
  },
  zh: { opening: '你好，我需要帮助。', ask: '要继续吗？', yes: '好的。', done: '结果如下。', polite: '感谢您的留言。' },
});
