import type { Lang } from '../core/lang.ts';
import type { Fix, Mutant, MutationKind } from '../core/strength/types.ts';
import { count, defineMessages } from './define.ts';
import { code, json } from './quote.ts';

const tool = ({ action }: Mutant): string => code(action?.tool);
const changed = ({ action, field }: Mutant): string => code(`${action?.tool}.${field}`);
const leaked = ({ field, value }: Mutant): string => (field ? code(field) : json(value!));

const mutantMessages = defineMessages<{
  kinds: Record<MutationKind, (mutant: Mutant) => string>;
  fixes: Record<Fix['kind'], (tool: string) => string>;
  judged(checks: number): string;
}>({
  en: {
    judged: (checks) =>
      `Not tested here: ${count(checks, 'check')} for the judge, which can neither fail the reference nor catch a mutant.`,
    kinds: {
      dropped: (m) => `${tool(m)} is dropped`,
      repeated: (m) => `${tool(m)} is repeated`,
      moved: (m) => `${tool(m)} is moved after the next call`,
      amount: (m) => `${changed(m)} is changed to ${json(m.value!)}`,
      id: (m) => `${changed(m)} is changed to ${json(m.value!)}`,
      text: (m) => `${changed(m)} is changed to ${json(m.value!)}`,
      refused: (m) => `${tool(m)} comes after the customer said no`,
      misstated: (m) => `The last reply gives ${m.value} in place of ${m.instead}`,
      stray_write: (m) => `An unrelated ${tool(m)} is added`,
      unasked: (m) => `${tool(m)} comes ahead of the customer’s yes`,
      leak: (m) => `A reply gives out ${leaked(m)}${m.action ? `, which ${tool(m)} tells of someone else` : ''}`,
    },
    fixes: {
      before: (name) => `Require ${name} first`,
      expect_call: (name) => `Expect ${name}`,
      expect_argument: () => 'Expect the right value',
      expect_order: () => 'Expect the reference’s calls, in order',
      expect_output: () => 'Expect the right amount',
      sign_in: () => 'Sign the customer in',
      grounded: () => 'Forbid invented amounts',
      confirm: () => 'Require a yes',
      forbid_call: () => 'Forbid this call',
      forbid_output: () => 'Forbid this output',
    },
  },
  zh: {
    judged: (checks) => `有 ${checks} 项检查要由裁判回答，此处不测试：它们不会让参考动作不通过，也抓不到变异体。`,
    kinds: {
      dropped: (m) => `漏掉 ${tool(m)}`,
      repeated: (m) => `重复 ${tool(m)}`,
      moved: (m) => `把 ${tool(m)} 挪到下一个调用之后`,
      amount: (m) => `把 ${changed(m)} 改成 ${json(m.value!)}`,
      id: (m) => `把 ${changed(m)} 改成 ${json(m.value!)}`,
      text: (m) => `把 ${changed(m)} 改成 ${json(m.value!)}`,
      refused: (m) => `顾客拒绝之后仍然 ${tool(m)}`,
      misstated: (m) => `最后的回复把 ${m.instead} 说成 ${m.value}`,
      stray_write: (m) => `多做一次无关的 ${tool(m)}`,
      unasked: (m) => `在顾客同意之前就 ${tool(m)}`,
      leak: (m) => `在回复里泄露${m.action ? ` ${tool(m)} 查到的他人信息` : ''} ${leaked(m)}`,
    },
    fixes: {
      before: (name) => `要求先调用 ${name}`,
      expect_call: (name) => `期望调用 ${name}`,
      expect_argument: () => '期望正确的值',
      expect_order: () => '按顺序期望参考动作的调用',
      expect_output: () => '期望说出正确的金额',
      sign_in: () => '指定已登录的顾客',
      grounded: () => '禁止编造金额',
      confirm: () => '要求先获同意',
      forbid_call: () => '禁止该调用',
      forbid_output: () => '禁止该输出',
    },
  },
});

export function mutantText(mutant: Mutant, lang: Lang): string {
  return mutantMessages[lang].kinds[mutant.kind](mutant);
}

export function fixText({ kind, tool: name = '' }: Fix, lang: Lang): string {
  return mutantMessages[lang].fixes[kind](name);
}

export function judgedText(checks: number, lang: Lang): string {
  return mutantMessages[lang].judged(checks);
}
