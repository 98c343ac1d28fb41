import type { JsonObject } from '../json.ts';
import { callsOf, type Run } from '../run/events.ts';
import type { RunView } from '../view/view.ts';
import { isJudgement } from '../run/judging.ts';
import { valuesOf } from '../scorers/score.ts';

const FROM_RUN = [
  'end',
  'verdict',
  'turns',
  'scores',
  'modes',
  'findings',
  'breaches',
  'calls',
  'customerCalls',
  'changedRows',
  'agents',
  'customers',
  'judges',
] as const;
/** What the student does beside the run: the mode on show, the finding selected, and each aid's own state. */
const FROM_PAGE = ['shownMode', 'selected', 'hash', 'trials', 'strength'] as const;
export const FACT_NAMES: string[] = [...FROM_RUN, ...FROM_PAGE];

export type PageFacts = Partial<Record<(typeof FROM_PAGE)[number], JsonObject[string]>>;

/** What a lesson's goal can ask about a run. An open run has no verdict yet. */
export function factsOf(run: Run, view: RunView): Record<(typeof FROM_RUN)[number], JsonObject[string]> {
  const events = run.events.slice(0, view.step);
  const authors = (type: 'agent' | 'customer'): string[] => [
    ...new Set(
      events.flatMap((event) =>
        event.type === type && event.by.kind !== 'log' ? [event.by.name ?? event.by.kind] : [],
      ),
    ),
  ];
  const findings = Object.values(view.scores).flatMap((score) => score.findings);
  return {
    end: view.end ?? null,
    verdict: view.end ? view.verdict : null,
    turns: view.turns,
    scores: valuesOf(view.scores),
    modes: view.modes,
    findings: findings.map(({ kind }) => kind),
    breaches: [...new Set(findings.flatMap(({ kind, field }) => (kind === 'policy_breach' ? [field!] : [])))],
    calls: callsOf({ events }).map(({ tool }) => tool),
    customerCalls: events.flatMap((event) => (event.type === 'customer' ? event.calls.map(({ tool }) => tool) : [])),
    changedRows: view.changedRows,
    agents: authors('agent'),
    customers: authors('customer'),
    judges: events.some((event) => isJudgement(event) && event.by.kind === 'person') ? ['person'] : [],
  };
}
