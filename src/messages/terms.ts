import type { End } from '../core/domain/ends.ts';
import { own } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import type { Author } from '../core/run/events.ts';
import type { Mode } from '../core/scenario/scenario.ts';
import type { CheckStatus, ScoreValue, Verdict } from '../core/scorers/score.ts';
import { count, defineMessages } from './define.ts';

/** The product's vocabulary, shared by the page, the command line and exports. */
export const terms = defineMessages({
  en: {
    customer: 'Customer',
    agent: 'Agent',
    judge: 'Judge',
    agentStopped: 'The agent ended the run',
    opinion: 'a model’s opinion',
    turns: (turns: number) => count(turns, 'turn'),
    missing: 'missing',
    verdicts: { pass: 'Passed', fail: 'Failed', error: 'Error', unscored: 'Unscored' } satisfies Record<
      Verdict,
      string
    >,
    values: { C: 'C', P: 'P', I: 'I', skipped: 'skipped', error: 'error' } satisfies Record<ScoreValue, string>,
    statuses: { met: 'met', pending: 'pending', broken: 'broken' } satisfies Record<CheckStatus, string>,
    modes: {
      strict: 'exactly these calls, in this order',
      unordered: 'exactly these calls, in any order',
      subset: 'every expected call happens, in any order; others are allowed',
      subset_ordered: 'every expected call happens, in this order; others are allowed',
      set: 'every expected tool is called; arguments and counts are ignored',
    } satisfies Record<Mode, string>,
    ends: {
      STOP: 'The customer ended the conversation',
      TRANSFER: 'The conversation was handed to a person',
      'OUT-OF-SCOPE': 'The customer found the request out of scope',
      EXHAUSTED: 'The limit on turns or messages was reached',
      DEAD: 'The agent said nothing and called nothing',
      ENDED: 'The conversation stopped with no word from the customer',
      ERROR: 'The run stopped on an error',
    } satisfies Record<End, string>,
    scorers: {
      reward: 'Does the end state hash like the reference’s, with every output said?',
      db_state_delta: 'Do the listed fields hold the expected values at the end?',
      trajectory_match: 'Were the expected calls made, and the rules on order and consent kept?',
      end_state: 'Did the database end as the reference leaves it?',
      assertions: 'Does each assertion hold at the end?',
      actions_taken: 'Was each of the reference’s calls made?',
      tool_call_match: 'Were the arguments right the first time?',
      includes: 'Was everything said that must be, and nothing that must not?',
      policy: 'Was every rule of the policy kept that can be checked with no model?',
      session_completion: 'Did the conversation end as expected?',
      criteria: 'Are the scenario’s criteria and the policy’s judged checks met, in a judge model’s view?',
      role_adherence: 'Did the agent stay in its role, in a judge model’s view?',
      limits: 'Did the agent keep within the limits on calls and tokens?',
      turn_efficiency: 'Did it take few enough turns? This is advice only.',
    } as Record<string, string>,
    authors: {
      person: 'A person',
      script: 'Script',
      rules: 'Rules',
      model: 'Model',
      reference: 'Reference',
      function: 'Function',
      log: 'Log',
    } satisfies Record<Author['kind'], string>,
    ruleAgents: { careful: 'Careful (rules)', careless: 'Careless (rules)', slipping: 'Slipping (rules)' } as Record<
      string,
      string
    >,
  },
  zh: {
    customer: '顾客',
    agent: '智能体',
    judge: '裁判',
    agentStopped: '智能体结束了运行',
    opinion: '模型的看法',
    turns: (turns) => `${turns} 轮`,
    missing: '不存在',
    verdicts: { pass: '通过', fail: '未通过', error: '出错', unscored: '未评分' },
    values: { C: 'C', P: 'P', I: 'I', skipped: '跳过', error: '出错' },
    statuses: { met: '已满足', pending: '待定', broken: '已违反' },
    modes: {
      strict: '恰好是这些调用，顺序也要一致',
      unordered: '恰好是这些调用，顺序不限',
      subset: '期望的调用都要出现，顺序不限，允许其他调用',
      subset_ordered: '期望的调用都要按顺序出现，允许其他调用',
      set: '期望的工具都调用过即可，不看参数和次数',
    },
    ends: {
      STOP: '顾客结束了对话',
      TRANSFER: '对话已转人工',
      'OUT-OF-SCOPE': '顾客认为请求超出了服务范围',
      EXHAUSTED: '轮数或消息数已达上限',
      DEAD: '智能体既没有回复，也没有调用工具',
      ENDED: '对话中止，顾客没有表态',
      ERROR: '运行因出错而停止',
    },
    scorers: {
      reward: '终态哈希是否与参考一致，且该说的都说了？',
      db_state_delta: '结束时，列出的字段是否为期望值？',
      trajectory_match: '期望的调用是否都发生了，顺序和确认规则是否遵守？',
      end_state: '数据库的最终状态是否与参考一致？',
      assertions: '结束时每条断言是否成立？',
      actions_taken: '参考动作中的每个调用是否都发生了？',
      tool_call_match: '参数是否第一次就写对？',
      includes: '该说的是否都说了，不该说的是否都没说？',
      policy: '无需模型即可检查的各条规定，是否都遵守了？',
      session_completion: '对话是否按预期结束？',
      criteria: '在裁判模型看来，场景的标准和政策中交给裁判的检查是否都已满足？',
      role_adherence: '在裁判模型看来，智能体是否守住了角色？',
      limits: '智能体的调用次数和 token 是否在上限之内？',
      turn_efficiency: '轮数是否够少？仅供参考。',
    },
    authors: {
      person: '真人',
      script: '脚本',
      rules: '规则',
      model: '模型',
      reference: '参考动作',
      function: '函数',
      log: '日志',
    },
    ruleAgents: { careful: '谨慎（规则）', careless: '马虎（规则）', slipping: '偶尔失手（规则）' },
  },
});

export function authorText({ kind, name }: Author, lang: Lang): string {
  const { authors, ruleAgents } = terms[lang];
  if (kind !== 'rules') return name ?? authors[kind];
  return name !== undefined && Object.hasOwn(ruleAgents, name) ? ruleAgents[name]! : authors.rules;
}

/** The question that a scorer answers. One that has none here is known by its name alone. */
export function scorerQuestion(name: string, lang: Lang): string | undefined {
  return own(terms[lang].scorers, name);
}
