import type { ScoreContext } from './context.ts';
import { checkAll, type Check } from './index.ts';
import {
  erroredScore,
  SKIPPED,
  type Finding,
  type FindingKind,
  type ScoreValue,
  type Verdict,
  type Assessment,
} from './score.ts';

function verdictOf(deciding: readonly Check[]): Verdict {
  const giving = (value: ScoreValue): Check[] => deciding.filter(({ score }) => score.value === value);
  if (giving('I').length > 0) return 'fail';
  if (giving('error').length > 0) return 'error';
  return giving('C').some(({ decides }) => decides === 'verdict') ? 'pass' : 'unscored';
}

/** Where nothing could pass the run, as in free chat, an end that is yet to come is no check to meet. */
function withoutIdleWait(checks: Check[]): Check[] {
  if (checks.some(({ decides, score }) => decides === 'verdict' && score.value !== 'skipped')) return checks;
  const isWait = ({ kind, status }: Finding): boolean => kind === 'wrong_end' && status === 'pending';
  return checks.map((check) => (check.score.findings.some(isWait) ? { ...check, score: SKIPPED } : check));
}

export function assess(context: ScoreContext, given = checkAll(context)): Assessment {
  const { flow, judging } = context;
  const checks =
    flow.end === 'ERROR'
      ? given.map((check) => ({ ...check, score: erroredScore(flow.problem), withoutJudge: undefined }))
      : withoutIdleWait(given);
  const deciding = checks.filter(({ decides }) => decides !== 'nothing');
  const verdict = verdictOf(deciding);
  const findings = deciding.flatMap(({ score }) => score.findings);
  const waits = findings.some(({ kind }) => kind === 'judge_awaited');
  return {
    verdict: waits && verdict === 'pass' ? 'unscored' : verdict,
    verdictWithoutJudge: verdictOf(
      deciding.flatMap((check) => (check.isJudges ? [] : { ...check, score: check.withoutJudge ?? check.score })),
    ),
    judging,
    scores: Object.fromEntries(checks.map(({ name, score }) => [name, score])),
    deciders: deciding.map(({ name }) => name),
    causes: distinctFindings(findings),
    unchecked: checks.flatMap(({ score }) => score.unchecked ?? []),
  };
}

/** A breach of policy is the best headline, then a call that was lost, then an assertion. */
const LEADING: Partial<Record<FindingKind, number>> = {
  policy_breach: -2,
  assertion_unmet: -0.5,
  call_as_text: -1,
  arguments_refused: -1,
};

/** Each finding once, however many scorers made it. After the leading kinds come those that a message or a call caused. */
export function distinctFindings(findings: readonly Finding[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of findings) {
    const { kind, path, event, call, field, tool, expected } = finding;
    const aboutState = path !== undefined && kind !== 'output_forbidden';
    const key = JSON.stringify(aboutState ? [path] : [kind, path, event, call, field, tool, expected]);
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  const rank = ({ status, event, kind }: Finding): number =>
    LEADING[kind] ?? (status === 'broken' ? 0 : 4) + (kind === 'ended_badly' ? 0 : event === undefined ? 2 : 1);
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b));
}
