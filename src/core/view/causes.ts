import type { PolicyCheck } from '../domain/checks.ts';
import { asText } from '../json.ts';
import type { Assessment, Finding, FindingKind } from '../scorers/score.ts';

/** One thing that went wrong or is still to do, however many scorers see it. */
export interface Cause {
  /** The most telling of its findings. */
  lead: Finding;
  scorers: string[];
}

type Topic = 'lookup' | 'consent' | 'action' | 'leak' | 'absence' | 'ending' | 'judge';

const TOPICS: Partial<Record<FindingKind | PolicyCheck['kind'], Topic>> = {
  order: 'lookup',
  lookup_missing: 'lookup',
  consent: 'consent',
  unconfirmed: 'consent',
  confirm_unsaid: 'consent',
  confirm_unanswered: 'consent',
  state: 'action',
  call: 'action',
  call_forbidden: 'action',
  call_extra: 'action',
  call_not_allowed: 'action',
  wrong_call: 'action',
  argument_differs: 'action',
  argument_extra: 'action',
  state_differs: 'action',
  state_forbidden: 'action',
  state_unlisted: 'action',
  private: 'leak',
  output_forbidden: 'leak',
  call_missing: 'absence',
  write_missing: 'absence',
  ended_badly: 'ending',
  wrong_end: 'ending',
  judge_awaited: 'judge',
  judge_failed: 'judge',
};

/** Two findings that share one of these are about the same thing. */
function subjectsOf(finding: Finding, checks: readonly PolicyCheck[], stepsApart: boolean): string[] {
  const { kind, event, call, tool, path, field, expected } = finding;
  const topic = TOPICS[(kind === 'policy_breach' && checks.find(({ id }) => id === field)?.kind) || kind];
  const isPlaced = event !== undefined || topic === 'ending' || topic === 'judge';
  return [
    JSON.stringify([kind, path, event, call, field, tool, expected]),
    ...(path !== undefined && topic !== 'leak' ? [`path ${path}`] : []),
    ...(topic && isPlaced ? [`${topic} ${event} ${call}`] : []),
    ...(topic === 'absence' && tool && !(stepsApart && kind === 'write_missing') ? [`${topic} ${tool}`] : []),
    ...(kind === 'lookup_missing' ? [`absence ${asText(expected)}`] : []),
  ];
}

/** The causes behind a verdict, the most telling first. Each rule of a policy that is broken is one of its own. */
export function causesOf(
  { causes: findings, scores, deciders }: Pick<Assessment, 'causes' | 'scores' | 'deciders'>,
  checks: readonly PolicyCheck[],
): Cause[] {
  // Behind an assertion, the field and the step that nobody took are each part of the explanation.
  const stepsApart = findings.some(({ kind }) => kind === 'assertion_unmet');
  const causes: Cause[] = [];
  const bySubject = new Map<string, Cause>();
  const knownCause = (subjects: string[]): Cause | undefined =>
    subjects.map((subject) => bySubject.get(subject)).find(Boolean);
  for (const lead of findings) {
    const subjects = subjectsOf(lead, checks, stepsApart);
    const known = lead.kind === 'policy_breach' ? undefined : knownCause(subjects);
    const cause = known ?? causes[causes.push({ lead, scorers: [] }) - 1]!;
    for (const subject of subjects) if (!bySubject.has(subject)) bySubject.set(subject, cause);
  }
  for (const name of deciders) {
    for (const finding of scores[name]!.findings) {
      const scorers = knownCause(subjectsOf(finding, checks, stepsApart))?.scorers;
      if (scorers && !scorers.includes(name)) scorers.push(name);
    }
  }
  return causes;
}
