import { groupBy } from '../core/group.ts';
import type { Lang } from '../core/lang.ts';
import type { Answer } from '../core/report/answer.ts';
import type { Comparison } from '../core/report/report.ts';
import { answerMessages } from '../messages/answer.ts';
import { percent } from './figures.ts';

/** One agent against a baseline, with no full stop. */
function comparisonClause(baseline: string, name: string, comparison: Comparison, lang: Lang): string {
  const m = answerMessages[lang];
  const { shared, fixed, broke, leaning, allOrNothing } = comparison;
  if (!leaning) return m.apart(name, baseline);
  const changes = fixed.length + broke.length > 0 && (allOrNothing ? m.changes : m.shifts)(fixed.length, broke.length);
  if (leaning === 'tooFew') return m.tooFew(name, baseline, shared, changes);
  if (!changes) return m.tied(name, baseline, shared);
  return leaning === 'unclear'
    ? m.unclear(name, baseline, changes)
    : m.leans(name, m.leanings[leaning], baseline, changes);
}

export const comparisonSentence = (baseline: string, name: string, comparison: Comparison, lang: Lang): string =>
  answerMessages[lang].sentence(comparisonClause(baseline, name, comparison, lang));

/** The later agents, gathered by how they compare with the first. */
function severalClause({ agents: [baseline, ...later], comparisons }: Answer, lang: Lang): string {
  const m = answerMessages[lang];
  const compared = later.map(({ name }, index) => ({ name, leaning: comparisons[index]!.leaning }));
  const clauses = [...groupBy(compared, ({ leaning }) => leaning ?? '').values()].map((group) => {
    const [names, { leaning }] = [group.map(({ name }) => name), group[0]!];
    if (!leaning) return m.severalApart(names);
    if (leaning === 'tooFew') return m.severalTooFew(names);
    return leaning === 'unclear' ? m.severalUnclear(names) : m.severalLean(names, m.leanings[leaning]);
  });
  return m.against(baseline!.name, clauses);
}

function firstSentence(answer: Answer, lang: Lang): string {
  const m = answerMessages[lang];
  const { agents, comparisons, ended, planned } = answer;
  if (agents.every(({ counted }) => counted === 0)) return ended < planned ? m.nothingYet : m.nothing;
  const { name, passes, counted } = agents[0]!;
  const clause =
    agents.length === 1
      ? m.passed(name, passes, counted, percent(passes / counted))
      : agents.length === 2
        ? comparisonClause(name, agents[1]!.name, comparisons[0]!, lang)
        : severalClause(answer, lang);
  return m.sentence(ended < planned ? m.soFar(clause) : agents.length > 2 ? m.opening(clause) : clause);
}

/** What the first sentence leaves out, or else how steady a lone agent is. */
function secondSentence({ agents, ended, planned, leftOut }: Answer, lang: Lang): string | undefined {
  const m = answerMessages[lang];
  const caveats = [...(ended < planned ? [m.ended(ended, planned)] : []), ...(leftOut > 0 ? [m.leftOut(leftOut)] : [])];
  if (caveats.length > 0) return m.sentence(m.both(caveats));
  const [lone] = agents;
  return agents.length === 1 && lone!.flaky > 0 ? m.flaky(lone!.flaky, lone!.scenarios) : undefined;
}

function tamperingSentences({ adjusted, cutOff }: Answer, lang: Lang): string[] {
  const m = answerMessages[lang];
  const changes = adjusted.map(({ model, parameter, value, runs }) =>
    value === null ? m.sentWithout(model, parameter, runs) : m.sentWith(model, parameter, JSON.stringify(value), runs),
  );
  return [...changes, ...(cutOff > 0 ? [m.cutOff(cutOff)] : [])];
}

/** The sentence that every form of a report opens with, and what a reader must know beside it. */
export function answerSentences(answer: Answer, lang: Lang): [first: string, rest: string | undefined] {
  const rest = [secondSentence(answer, lang), ...tamperingSentences(answer, lang)].filter(Boolean);
  return [firstSentence(answer, lang), rest.join(answerMessages[lang].between) || undefined];
}

export const answerText = (answer: Answer, lang: Lang): string =>
  answerSentences(answer, lang).filter(Boolean).join(answerMessages[lang].between);
