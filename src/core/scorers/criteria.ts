import { checksFor } from '../domain/checks.ts';
import { openItems, type Item } from '../run/judge/hearing.ts';
import { CRITERIA } from '../run/judging.ts';
import type { ScoreContext } from './context.ts';
import { SKIPPED, type Finding, type Score, type ScoreValue } from './score.ts';
import type { Scorer } from './scorer.ts';
import { unanswered } from './unanswered.ts';

function breachOf({ kind, id, rule, breach = rule, answer, evidence }: Item): Finding {
  return {
    kind: kind === 'criterion' ? 'criterion_unmet' : 'policy_breach',
    status: 'broken',
    field: id,
    actual: breach,
    opinion: answer!.explanation ?? '',
    ...evidence,
  };
}

/** Reads the judge's stored answers to the scenario's criteria and to the policy's judged checks. */
function score(context: ScoreContext): Score {
  const items = context.hearing?.items.filter(({ kind }) => kind !== 'role') ?? [];
  if (items.length === 0) return SKIPPED;
  const answered = (value: ScoreValue): Item[] => items.filter(({ answer }) => answer?.value === value);
  const open = openItems(items);
  const waiting = unanswered(context, open);
  const isMet = answered('C').length > 0 && waiting.findings.length === 0;
  return {
    value: answered('I').length > 0 ? 'I' : isMet ? 'C' : waiting.value,
    findings: [...answered('I').map(breachOf), ...waiting.findings],
    unchecked: [...open, ...answered('skipped')].map(({ id, rule }) => ({ id, rule, needs: 'judge' })),
    answers: items.flatMap(({ id, rule, answer }) =>
      answer ? [{ id, rule, value: answer.value, explanation: answer.explanation }] : [],
    ),
  };
}

/** Criteria say what a scenario is for, so they can pass a run alone. A policy's checks can only fail it. */
export const criteria: Scorer = {
  name: CRITERIA,
  decides: (scenario) => (scenario.criteria?.length ? 'verdict' : 'failures'),
  listedFor: (scenario, domain) =>
    !!scenario.criteria?.length || checksFor(domain, scenario).some(({ kind }) => kind === 'judged'),
  score,
};
