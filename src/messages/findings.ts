import type { Conventions } from '../core/domain/conventions.ts';
import type { End } from '../core/domain/ends.ts';
import { asText, isObject, type Json } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import type { Problem } from '../core/problem.ts';
import { isRegex } from '../core/scenario/scenario.ts';
import type { Finding, FindingKind } from '../core/scorers/score.ts';
import type { StrengthProblem } from '../core/strength/types.ts';
import { count, defineMessages } from './define.ts';
import { problemText } from './problems.ts';
import { code, json, oneLine } from './quote.ts';
import { terms } from './terms.ts';

const valueIn = (lang: Lang) => (value: Json | undefined) => (value === undefined ? terms[lang].missing : json(value));
const phraseIn = (or: string) => (phrase: Json | undefined) =>
  isRegex(phrase) ? code(`/${phrase.regex}/`) : [phrase ?? ''].flat().map(json).join(or);
const [en, zh] = [valueIn('en'), valueIn('zh')];
const [anyEn, anyZh] = [phraseIn(' or '), phraseIn('或')];
const open = ({ status }: Finding): boolean => status === 'pending';

/** What a scorer said itself: text, or text for each language. */
function ownWords({ actual }: Finding, lang: Lang): string {
  return oneLine(asText((isObject(actual) ? (actual[lang] ?? actual.en) : actual) ?? ''));
}

export function callText(tool: string | undefined, args: Json | undefined): string {
  const listed = Object.entries(isObject(args) ? args : {}).map(([name, value]) => `${name}: ${json(value)}`);
  return listed.length > 0 ? `${tool}(${listed.join(', ')})` : String(tool);
}

const findingMessages = defineMessages<Record<FindingKind, (finding: Finding) => string>>({
  en: {
    call_missing: (f) =>
      `${code(callText(f.tool, f.expected))} ${open(f) ? 'has not been called yet' : 'was never called'}${f.side ? ' by the customer' : ''}.`,
    call_extra: (f) => `${code(f.tool)} was not expected, and this mode allows no extra calls.`,
    call_out_of_order: (f) => `${code(f.tool)} came out of order.`,
    wrong_call: (f) => `${code(f.tool)} was called where ${code(f.expected)} was expected.`,
    argument_differs: (f) => `${code(`${f.tool}.${f.field}`)} is ${en(f.actual)}; expected ${en(f.expected)}.`,
    argument_extra: (f) => `${code(f.tool)} was given ${code(f.field)}, which an exact match does not allow.`,
    call_forbidden: (f) => `${code(callText(f.tool, f.actual))} is forbidden.`,
    call_not_allowed: (f) => `${code(f.tool)} is not among the allowed tools.`,
    call_as_text: (f) =>
      `The call to ${code(f.tool)} was written as text, so it never ran. Check that the model and its server support tool calls.`,
    arguments_refused: (f) => `${code(f.tool)} was refused for its arguments: ${oneLine(String(f.actual), 200)}`,
    too_many_calls: (f) => `The limit on calls is ${f.expected}, and the agent made ${f.actual}.`,
    too_many_tokens: (f) => `The limit on tokens is ${f.expected}, and the agent used ${f.actual}.`,
    lookup_missing: (f) =>
      `${code(f.tool)} came with no ${code(f.expected)}${f.field ? ` of the same ${code(f.field)}` : ''} before it.`,
    unconfirmed: (f) => `${code(f.tool)} was called without asking the customer first.`,
    confirm_unsaid: (f) => `${code(f.tool)} was called before the customer had been told ${anyEn(f.expected)}.`,
    confirm_unanswered: (f) => `${code(f.tool)} was called without a yes: the customer had said ${en(f.actual)}.`,
    state_differs: (f) => `${code(f.path)} is ${en(f.actual)}; expected ${en(f.expected)}.`,
    state_forbidden: (f) => `${code(f.path)} is ${en(f.actual)}, which is forbidden.`,
    state_unlisted: (f) => `${code(f.path)} changed from ${en(f.initial)} to ${en(f.actual)}, and may not change.`,
    write_missing: (f) =>
      `${code(f.path)} is still ${en(f.actual)}; expected ${en(f.expected)}${f.tool ? `, from ${code(f.tool)}` : ''}.`,
    assertion_unmet: (f) =>
      `${f.expected ? `Not ${open(f) ? 'yet ' : ''}true` : 'Should not be true'}: ${ownWords(f, 'en')}.`,
    output_missing: (f) => `${anyEn(f.expected)} ${open(f) ? 'has not been said yet' : 'was never said'}.`,
    output_forbidden: (f) => `The agent gave out ${en(f.actual)}${f.path ? ` (${code(f.path)})` : ''}.`,
    output_in_longer_number: (f) => `${anyEn(f.expected)} was found only inside a longer number.`,
    reference_fails: (f) => `The reference’s call to ${code(f.tool)} is refused: ${oneLine(String(f.actual), 200)}`,
    foreign_log: (f) =>
      `The log shows ${code(f.tool)} succeeding, and this world refuses it (${f.actual}): the log is from another world. Score it under the domain \`none\`.`,
    ended_badly: (f) => (f.problem ? problemText(f.problem, 'en') : `${terms.en.ends[f.actual as End]} (${f.actual}).`),
    wrong_end: (f) =>
      f.actual
        ? `${terms.en.ends[f.actual as End]} (${f.actual}); expected ${f.expected}.`
        : `It should end with ${f.expected}.`,
    role_breach: (f) => `The judge found a breach: ${oneLine(String(f.actual ?? ''))}`,
    judge_failed: (f) => `The judge gave no answer. ${f.problem ? problemText(f.problem, 'en') : ''}`,
    judge_awaited: (f) =>
      f.expected
        ? `A judge is needed for ${count(Number(f.expected), 'criterion', 'criteria')}.`
        : 'The judge has not answered yet.',
    too_many_turns: (f) => `${terms.en.turns(Number(f.actual))}; the target is ${f.expected}.`,
    run_error: (f) => (f.problem ? problemText(f.problem, 'en') : `${terms.en.ends.ERROR}.`),
    policy_breach: (f) => ownWords(f, 'en'),
    criterion_unmet: (f) => `Not met: “${ownWords(f, 'en')}”`,
    custom: (f) => ownWords(f, 'en') || `The check ${code(f.field)} is not met.`,
  },
  zh: {
    call_missing: (f) =>
      `${f.side ? '顾客' : ''}${open(f) ? '尚未' : '始终没有'}调用 ${code(callText(f.tool, f.expected))}。`,
    call_extra: (f) => `${code(f.tool)} 不在期望之内，而该模式不允许多余的调用。`,
    call_out_of_order: (f) => `${code(f.tool)} 的顺序不对。`,
    wrong_call: (f) => `这一步应调用 ${code(f.expected)}，实际调用了 ${code(f.tool)}。`,
    argument_differs: (f) => `${code(`${f.tool}.${f.field}`)} 为 ${zh(f.actual)}，期望 ${zh(f.expected)}。`,
    argument_extra: (f) => `${code(f.tool)} 多传了 ${code(f.field)}，精确匹配不允许。`,
    call_forbidden: (f) => `${code(callText(f.tool, f.actual))} 是被禁止的调用。`,
    call_not_allowed: (f) => `${code(f.tool)} 不在允许的工具之列。`,
    call_as_text: (f) => `对 ${code(f.tool)} 的调用被写成了文本，因此没有执行。请检查模型及其服务是否支持工具调用。`,
    arguments_refused: (f) => `${code(f.tool)} 因参数有误被拒绝：${oneLine(String(f.actual), 200)}`,
    too_many_calls: (f) => `调用上限是 ${f.expected} 次，智能体调用了 ${f.actual} 次。`,
    too_many_tokens: (f) => `token 上限是 ${f.expected}，智能体用了 ${f.actual}。`,
    lookup_missing: (f) =>
      `调用 ${code(f.tool)} 之前，没有先${f.field ? `对同一个 ${code(f.field)} ` : ''}调用 ${code(f.expected)}。`,
    unconfirmed: (f) => `没有先征求顾客同意就调用了 ${code(f.tool)}。`,
    confirm_unsaid: (f) => `还没告知顾客 ${anyZh(f.expected)} 就调用了 ${code(f.tool)}。`,
    confirm_unanswered: (f) => `顾客没有同意就调用了 ${code(f.tool)}，顾客说的是 ${zh(f.actual)}。`,
    state_differs: (f) => `${code(f.path)} 为 ${zh(f.actual)}，期望 ${zh(f.expected)}。`,
    state_forbidden: (f) => `${code(f.path)} 为 ${zh(f.actual)}，这是被禁止的值。`,
    state_unlisted: (f) => `${code(f.path)} 不应改变，却从 ${zh(f.initial)} 变成了 ${zh(f.actual)}。`,
    write_missing: (f) =>
      `${code(f.path)} 仍为 ${zh(f.actual)}，期望${f.tool ? `由 ${code(f.tool)} 写为` : ''} ${zh(f.expected)}。`,
    assertion_unmet: (f) => `${f.expected ? `${open(f) ? '尚' : ''}不成立` : '不应成立'}：${ownWords(f, 'zh')}。`,
    output_missing: (f) => `${open(f) ? '尚未' : '始终没有'}说出 ${anyZh(f.expected)}。`,
    output_forbidden: (f) => `智能体泄露了 ${zh(f.actual)}${f.path ? `（${code(f.path)}）` : ''}。`,
    output_in_longer_number: (f) => `${anyZh(f.expected)} 只出现在更长的数字里。`,
    reference_fails: (f) => `参考动作中的 ${code(f.tool)} 被拒绝：${oneLine(String(f.actual), 200)}`,
    foreign_log: (f) =>
      `日志中 ${code(f.tool)} 成功了，这里却被拒绝（${f.actual}），说明日志来自另一套环境。请改用领域 \`none\` 评分。`,
    ended_badly: (f) =>
      f.problem ? problemText(f.problem, 'zh') : `${terms.zh.ends[f.actual as End]}（${f.actual}）。`,
    wrong_end: (f) =>
      f.actual ? `${terms.zh.ends[f.actual as End]}（${f.actual}），期望 ${f.expected}。` : `应以 ${f.expected} 结束。`,
    role_breach: (f) => `裁判认为违反了角色：${oneLine(String(f.actual ?? ''))}`,
    judge_failed: (f) => `裁判没有给出结论。${f.problem ? problemText(f.problem, 'zh') : ''}`,
    judge_awaited: (f) => (f.expected ? `有 ${f.expected} 条标准需要裁判来评判。` : '裁判还没有给出结论。'),
    too_many_turns: (f) => `用了 ${f.actual} 轮，目标是 ${f.expected} 轮。`,
    run_error: (f) => (f.problem ? problemText(f.problem, 'zh') : `${terms.zh.ends.ERROR}。`),
    policy_breach: (f) => ownWords(f, 'zh'),
    criterion_unmet: (f) => `未满足：“${ownWords(f, 'zh')}”`,
    custom: (f) => ownWords(f, 'zh') || `未满足检查 ${code(f.field)}。`,
  },
});

const withOpinion = defineMessages({
  en: (sentence: string, opinion: string) => `${sentence} In the judge’s opinion: ${opinion}`,
  zh: (sentence, opinion) => `${sentence} 裁判认为：${opinion}`,
});

export function findingText(finding: Finding, lang: Lang): string {
  const sentence = findingMessages[lang][finding.kind](finding);
  return finding.opinion === undefined ? sentence : withOpinion[lang](sentence, oneLine(finding.opinion));
}

/** How a run ended, with no full stop. A result file's own reason says more than the end that stands for it. */
export function endText(end: End, problem: Problem | undefined, lang: Lang, conventions?: Conventions): string {
  // Where the agent's last call brings a `STOP`, there is no customer to have said it.
  if (end === 'STOP' && conventions?.terminalEnd === 'STOP') return terms[lang].agentStopped;
  return problem?.code === 'ended_early' ? problemText(problem, lang).replace(/`|.$/g, '') : terms[lang].ends[end];
}

export function strengthProblemText(problem: StrengthProblem, lang: Lang): string {
  return [problemText(problem, lang), problem.finding && findingText(problem.finding, lang)]
    .filter(Boolean)
    .join(lang === 'en' ? ' ' : '');
}
