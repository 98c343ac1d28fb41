import { checksFor } from '../../domain/checks.ts';
import type { DomainInfo } from '../../domain/domain.ts';
import { localize, type Lang, type Localized } from '../../lang.ts';
import { ROLE_ADHERENCE } from '../judging.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** One thing that the judge is asked: the agent's role, a judged check of the policy, or a scenario's criterion. */
export interface Question {
  kind: 'role' | 'check' | 'criterion';
  /** What it is called in the request, and in the stored answer. */
  key: string;
  /** What it is called in findings: a check's id, or a criterion's own words. */
  id: string;
  rule: Localized;
  breach?: Localized;
  /** Its words in the run's language. An answer stands only for these. */
  asked: string;
}

export function questionsFor(domain: DomainInfo, scenario: Scenario, lang: Lang): Question[] {
  const brief = domain.judge ? [domain.judge.role, ...domain.judge.breaches] : [];
  const role = brief.map((part) => localize(part, lang)).join('\n');
  const questions: Omit<Question, 'asked'>[] = [
    { kind: 'role', key: ROLE_ADHERENCE, id: ROLE_ADHERENCE, rule: role },
    ...checksFor(domain, scenario)
      .filter(({ kind }) => kind === 'judged')
      .map(({ id, rule, breach }) => ({ kind: 'check' as const, key: `check_${id}`, id, rule, breach })),
    ...[...new Set(scenario.criteria)].map((rule, index) => ({
      kind: 'criterion' as const,
      key: `criterion_${index + 1}`,
      id: rule,
      rule,
    })),
  ];
  return questions.map((question) => ({ ...question, asked: localize(question.rule, lang) }));
}
