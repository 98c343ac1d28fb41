import type { Scenario } from '../scenario/scenario.ts';
import type { Finding, Score, Verdict } from './score.ts';

/** The judge, or a satisfied customer where no end is expected, can fail a run but cannot pass it alone. */
function canPassAlone(name: string, scenario: Scenario): boolean {
  return name === 'session_completion' ? scenario.expectedEnd !== undefined : name !== 'role_adherence';
}

export function verdictOf(scores: Record<string, Score>, deciders: readonly string[], scenario: Scenario): Verdict {
  const gives = (value: Score['value']): string[] => deciders.filter((name) => scores[name]?.value === value);
  if (gives('I').length > 0) return 'fail';
  if (gives('error').length > 0) return 'error';
  return gives('C').some((name) => canPassAlone(name, scenario)) ? 'pass' : 'unscored';
}

/** The findings behind a verdict, each once. Those that a message or a call caused come first. */
export function decidingFindings(scores: Record<string, Score>, deciders: readonly string[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of Object.entries(scores).flatMap(([name, score]) =>
    deciders.includes(name) ? score.findings : [],
  )) {
    const { kind, path, event, call, field, tool, expected } = finding;
    const aboutState = path !== undefined && kind !== 'output_forbidden';
    const key = JSON.stringify(aboutState ? [path] : [kind, path, event, call, field, tool, expected]);
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  const rank = ({ status, event, kind }: Finding): number =>
    (status === 'broken' ? 0 : 4) + (kind === 'ended_badly' ? 0 : event === undefined ? 2 : 1);
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b));
}
