import type { Leaning } from '../core/report/leaning.ts';
import { count, defineMessages, number } from './define.ts';

const some = (scenarios: number): string => (scenarios > 0 ? number(scenarios) : 'none');
const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

/** The parts of the sentences that a report opens with. A clause has no full stop. */
export const answerMessages = defineMessages({
  en: {
    sentence: (clause: string) => `${clause}.`,
    between: ' ',
    soFar: (clause: string) => `So far, ${clause}`,
    nothing: 'No run has passed or failed, so there is no answer.',
    nothingYet: 'No run has passed or failed yet.',
    passed: (name: string, passes: number, runs: number, rate: string) =>
      runs === 1
        ? `${name} ${passes ? 'passed' : 'failed'} its one run`
        : passes === runs
          ? `${name} passed all ${number(runs)} runs`
          : `${name} passed ${some(passes)} of ${number(runs)} runs (${rate})`,
    flaky: (flaky: number, scenarios: number) =>
      `In ${number(flaky)} of ${count(scenarios, 'scenario')} it passed some trials and failed others.`,
    sentWithout: (model: string, parameter: string, runs: number) =>
      `In ${count(runs, 'run')}, ${model} was asked without ${parameter}, which its provider refused.`,
    sentWith: (model: string, parameter: string, value: string, runs: number) =>
      `In ${count(runs, 'run')}, ${model} was asked with ${parameter} ${value}, as its provider required.`,
    cutOff: (runs: number) => `In ${count(runs, 'run')}, a prompt or a reply was cut off.`,
    leanings: {
      better: 'clearly better',
      worse: 'clearly worse',
      unclear: 'no clear difference',
      tooFew: 'too few to tell',
    } satisfies Record<Leaning, string>,
    leans: (name: string, leaning: string, baseline: string, changes: string) =>
      `${name} is ${leaning} than ${baseline}: it ${changes}`,
    unclear: (name: string, baseline: string, changes: string) =>
      `${name} shows no clear difference from ${baseline}: it ${changes}`,
    tooFew: (name: string, baseline: string, scenarios: number, changes: string | false) =>
      `${name} and ${baseline} share only ${count(scenarios, 'scored scenario')}, too few to tell which is better${changes ? `: ${name} ${changes}` : ''}`,
    tied: (name: string, baseline: string, scenarios: number) =>
      `${name} and ${baseline} did equally well on each of their ${number(scenarios)} shared scenarios`,
    apart: (name: string, baseline: string) =>
      `${name} cannot be compared with ${baseline}: no scenario has a verdict for both`,
    changes: (fixed: number, broke: number) =>
      fixed > broke
        ? `fixed ${count(fixed, 'scenario')} and broke ${some(broke)}`
        : `broke ${count(broke, 'scenario')} and fixed ${some(fixed)}`,
    shifts: (rose: number, fell: number) =>
      rose > fell
        ? `passed more often in ${count(rose, 'scenario')} and less often in ${some(fell)}`
        : `passed less often in ${count(fell, 'scenario')} and more often in ${some(rose)}`,
    against: (baseline: string, clauses: string[]) => `compared with ${baseline}: ${clauses.join('; ')}`,
    severalLean: (names: string[], leaning: string) => `${listed(names)} ${names.length > 1 ? 'are' : 'is'} ${leaning}`,
    severalUnclear: (names: string[]) => `${listed(names)} ${names.length > 1 ? 'show' : 'shows'} no clear difference`,
    severalTooFew: (names: string[]) =>
      `${listed(names)} ${names.length > 1 ? 'have' : 'has'} too few scenarios to tell`,
    severalApart: (names: string[]) => `${listed(names)} ${names.length > 1 ? 'share' : 'shares'} no scored scenario`,
    opening: (clause: string) => clause[0]!.toUpperCase() + clause.slice(1),
    ended: (ended: number, planned: number) =>
      `Only ${number(ended)} of ${count(planned, 'run')} ${ended === 1 ? 'has' : 'have'} ended`,
    leftOut: (runs: number) =>
      `${count(runs, 'run')} with an error or no verdict ${runs > 1 ? 'are' : 'is'} not counted`,
    both: (clauses: string[]) => clauses.join(', and '),
  },
  zh: {
    sentence: (clause) => `${clause}。`,
    between: '',
    soFar: (clause) => `目前来看，${clause}`,
    nothing: '没有任何运行得出通过或未通过，因此没有结论。',
    nothingYet: '还没有运行得出通过或未通过。',
    passed: (name, passes, runs, rate) =>
      passes === runs
        ? `“${name}”的 ${number(runs)} 次运行全部通过`
        : `“${name}”的 ${number(runs)} 次运行中有 ${number(passes)} 次通过（${rate}）`,
    flaky: (flaky, scenarios) => `${number(scenarios)} 个场景中，有 ${number(flaky)} 个时而通过、时而不通过。`,
    sentWithout: (model, parameter, runs) =>
      `服务商不接受 ${parameter}，${number(runs)} 次运行在请求 ${model} 时去掉了它。`,
    sentWith: (model, parameter, value, runs) =>
      `应服务商的要求，${number(runs)} 次运行在请求 ${model} 时把 ${parameter} 设成了 ${value}。`,
    cutOff: (runs) => `${number(runs)} 次运行的提示词或回复被截断。`,
    leanings: {
      better: '明显更好',
      worse: '明显更差',
      unclear: '没有明显差别',
      tooFew: '场景太少，无法判断',
    },
    leans: (name, leaning, baseline, changes) => `与“${baseline}”相比，“${name}”${leaning}：${changes}`,
    unclear: (name, baseline, changes) => `“${name}”与“${baseline}”没有明显差别：${changes}`,
    tooFew: (name, baseline, scenarios, changes) =>
      `“${name}”与“${baseline}”只有 ${number(scenarios)} 个可对比的场景，不足以判断优劣${changes ? `：“${name}”有 ${changes}` : ''}`,
    tied: (name, baseline, scenarios) => `“${name}”与“${baseline}”在共有的 ${number(scenarios)} 个场景上表现相同`,
    apart: (name, baseline) => `“${name}”无法与“${baseline}”对比：没有双方都有结论的场景`,
    changes: (fixed, broke) => `${number(broke)} 个场景变差，${number(fixed)} 个变好`,
    shifts: (rose, fell) => `${number(fell)} 个场景的通过率下降，${number(rose)} 个上升`,
    against: (baseline, clauses) => `与“${baseline}”相比，${clauses.join('；')}`,
    severalLean: (names, leaning) => `“${names.join('”、“')}”${leaning}`,
    severalUnclear: (names) => `“${names.join('”、“')}”没有明显差别`,
    severalTooFew: (names) => `“${names.join('”、“')}”的场景太少，无法判断`,
    severalApart: (names) => `“${names.join('”、“')}”没有可对比的场景`,
    opening: (clause) => clause,
    ended: (ended, planned) => `${number(planned)} 次运行中只有 ${number(ended)} 次已结束`,
    leftOut: (runs) => `${number(runs)} 次出错或没有结论的运行未计入`,
    both: (clauses) => clauses.join('，'),
  },
});
