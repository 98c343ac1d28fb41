import type { Lang } from '../core/lang.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { firstLine, isChinese, type Wording } from '../core/strength/ideal.ts';
import { defineMessages } from './define.ts';

/** What is said in the conversations that are made up from a scenario's reference. */
export const wording = defineMessages<Wording>({
  en: {
    opening: 'Hello, I need some help.',
    ask: 'Shall I go ahead?',
    please: 'Please do this on your side:',
    didIt: 'I have done that.',
    yes: 'Yes.',
    no: 'No, hold on.',
    done: 'Here is the outcome.',
    polite: 'Thank you for your message.',
    otherText: 'Something else entirely',
    groundedRule: 'Give only amounts that come from a result, the policy or the customer.',
  },
  zh: {
    opening: '你好，我需要帮助。',
    ask: '要继续吗？',
    please: '请在您那边操作：',
    didIt: '我操作完了。',
    yes: '好的。',
    no: '不行，先等一下。',
    done: '结果如下。',
    polite: '感谢您的留言。',
    otherText: '毫不相干的内容',
    groundedRule: '金额必须来自工具结果、规定或顾客的原话。',
  },
});

/** The wording in the language of the script's first line, which need not be that of the policy. */
export function wordingFor(scenario: Scenario, lang: Lang = scenario.lang ?? 'en'): Wording {
  const line = firstLine(scenario);
  return wording[isChinese(line) ? 'zh' : /[a-z]{2} [a-z]{2}/i.test(line) ? 'en' : lang];
}
