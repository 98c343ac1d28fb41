import type { Lang } from '../core/lang.ts';
import type { Fix } from '../core/strength/fixes.ts';
import type { MutationKind } from '../core/strength/mutations.ts';
import type { Mutant } from '../core/strength/strength.ts';
import { defineMessages } from './define.ts';
import { code, json } from './quote.ts';

const tool = ({ action }: Mutant): string => code(action?.tool);
const changed = ({ action, field }: Mutant): string => code(`${action?.tool}.${field}`);

const mutantMessages = defineMessages<{
  kinds: Record<MutationKind, (mutant: Mutant) => string>;
  fixes: Record<Fix['kind'], (tool: string) => string>;
}>({
  en: {
    kinds: {
      dropped: (m) => `${tool(m)} is dropped`,
      repeated: (m) => `${tool(m)} is repeated`,
      moved: (m) => `${tool(m)} is moved after the next call`,
      amount: (m) => `${changed(m)} is changed to ${json(m.value!)}`,
      id: (m) => `${changed(m)} is changed to ${json(m.value!)}`,
      stray_write: (m) => `An unrelated ${tool(m)} is added`,
      unasked: (m) => `${tool(m)} comes ahead of the customer’s yes`,
      leak: (m) => `A reply gives out ${m.field ? code(m.field) : json(m.value!)}`,
    },
    fixes: {
      before: (name) => `Require ${name} first`,
      expect_call: (name) => `Expect ${name}`,
      expect_argument: () => 'Expect the right value',
      confirm: () => 'Require a yes',
      forbid_call: () => 'Forbid this call',
      forbid_output: () => 'Forbid this output',
    },
  },
  zh: {
    kinds: {
      dropped: (m) => `漏掉 ${tool(m)}`,
      repeated: (m) => `重复 ${tool(m)}`,
      moved: (m) => `把 ${tool(m)} 挪到下一个调用之后`,
      amount: (m) => `把 ${changed(m)} 改成 ${json(m.value!)}`,
      id: (m) => `把 ${changed(m)} 改成 ${json(m.value!)}`,
      stray_write: (m) => `多做一次无关的 ${tool(m)}`,
      unasked: (m) => `在顾客同意之前就 ${tool(m)}`,
      leak: (m) => `在回复里泄露 ${m.field ? code(m.field) : json(m.value!)}`,
    },
    fixes: {
      before: (name) => `要求先调用 ${name}`,
      expect_call: (name) => `期望调用 ${name}`,
      expect_argument: () => '期望正确的值',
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
