import type { Conventions } from '../domain/conventions.ts';
import type { DomainInfo } from '../domain/domain.ts';
import { hasTwoSides, sideOf } from '../domain/sides.ts';
import type { StoredScore } from '../run/events.ts';
import { JUDGES_SCORERS } from '../run/judging.ts';
import type { Scenario } from '../scenario/scenario.ts';
import * as builtIn from './built-in.ts';
import type { ScoreContext } from './context.ts';
import { withLostCall } from './lost-calls.ts';
import { rewardFrom } from './reward.ts';
import { scorerNames, SKIPPED, type Finding, type Score } from './score.ts';
import type { Decides, Scorer } from './scorer.ts';

const byName = Object.fromEntries(Object.values<Scorer>(builtIn).map((scorer) => [scorer.name, scorer]));

/** The built-in scorers, in the order in which they are shown. */
const SCORERS: readonly Scorer[] = scorerNames([byName]).map((name) => byName[name]!);

export const scorersFor = (scenario: Scenario, domain: Pick<DomainInfo, 'checks'> = {}): Scorer[] =>
  SCORERS.filter((scorer) => scorer.listedFor?.(scenario, domain) ?? true);

export const isBuiltInScorer = (name: string): boolean => Object.hasOwn(byName, name);

/** What one scorer made of a run, and what say that has in the verdict. */
export interface Check {
  name: string;
  score: Score;
  decides: Decides;
  isJudges: boolean;
  /** Its score by every part but the judge's, where it is made of parts. */
  withoutJudge?: Score;
}

function sayOf(
  { name, decides }: Pick<Scorer, 'name' | 'decides'>,
  { deciders }: Conventions,
  scenario: Scenario,
): Decides {
  const basis: string[] | undefined = scenario.rewardBasis;
  if (basis) return name === 'reward' ? 'verdict' : basis.includes(name) ? 'failures' : 'nothing';
  if (deciders && !deciders.includes(name)) return 'nothing';
  return typeof decides === 'function' ? decides(scenario) : decides;
}

function fromStored(name: string, stored: StoredScore): Score {
  const isMet = stored.value === 'C' || stored.value === 'skipped';
  return {
    ...stored,
    findings: isMet ? [] : [{ kind: 'custom', status: 'broken', field: name, actual: stored.explanation }],
  };
}

/** Marks the findings that are about a call of the customer's, or about one of its tools that nobody called. */
function withSides(score: Score, { domain, allCalls }: ScoreContext): Score {
  if (!hasTwoSides(domain)) return score;
  const marked = (finding: Finding): Finding => {
    const made = allCalls.find(({ event, call }) => event === finding.event && call === finding.call);
    const side = made?.side ?? (finding.event === undefined && sideOf(domain, finding.tool ?? ''));
    return side === 'customer' ? { ...finding, side } : finding;
  };
  return { ...score, findings: score.findings.map(marked) };
}

/** The built-in scorers' checks, then those that the run stores. A stored score never replaces one that is replayed. */
export function checkAll(context: ScoreContext): Check[] {
  const { scenario, domain, chosen, ownScores } = context;
  const basis: string[] | undefined = scenario.rewardBasis;
  const applies = (name: string): boolean => !chosen || [...chosen, ...JUDGES_SCORERS].includes(name);
  const isScored = (name: string): boolean =>
    basis && applies('reward') ? name !== 'reward' && (basis.includes(name) || applies(name)) : applies(name);
  const checks: Check[] = scorersFor(scenario, domain).map((scorer) => ({
    name: scorer.name,
    score: isScored(scorer.name) ? withSides(withLostCall(scorer.score(context), context), context) : SKIPPED,
    decides: sayOf(scorer, domain.conventions, scenario),
    isJudges: JUDGES_SCORERS.includes(scorer.name),
  }));
  if (basis && applies('reward')) {
    const parts = checks.filter(({ name }) => basis.includes(name));
    const rewardOf = (some: Check[]): Score =>
      rewardFrom(
        some.map(({ score }) => score),
        context,
      );
    const reward = checks.find(({ name }) => name === 'reward')!;
    reward.score = rewardOf(parts);
    reward.withoutJudge = rewardOf(parts.filter(({ isJudges }) => !isJudges));
  }
  for (const [given, stored] of Object.entries(ownScores?.scores ?? {})) {
    // A later release may build in a scorer of the same name.
    const name = checks.some((check) => check.name === given) ? `own_${given}` : given;
    checks.push({ name, score: fromStored(name, stored), decides: 'verdict', isJudges: false });
  }
  return checks;
}
