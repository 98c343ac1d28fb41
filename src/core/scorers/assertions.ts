import type { State } from '../database/state.ts';
import type { Json } from '../json.ts';
import { toProblem } from '../problem.ts';
import type { ExpectedAssertion } from '../scenario/scenario.ts';
import { checkByNames } from '../world/execute-call.ts';
import type { ScoreContext } from './context.ts';
import { erroredScore, scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { CheckedPath, Scorer } from './scorer.ts';
import { explain } from './why-unmet.ts';

function findingsOf(context: ScoreContext, { name, args = {}, expect = true }: ExpectedAssertion): Finding[] {
  const assertion = context.assertions.find((each) => each.name === name);
  if (!assertion) throw new Error('there is no such assertion');
  checkByNames(assertion, args);
  const isMet = (state: State): boolean => assertion.holds(args, state) === expect;
  if (isMet(context.now)) return [];
  const actual = assertion.describe(args) as Json;
  const unmet: Finding = { kind: 'assertion_unmet', status: context.unmet, field: name, expected: expect, actual };
  return [unmet, ...explain(context, isMet)];
}

function score(context: ScoreContext): Score {
  const { assertions = [] } = context.scenario;
  if (assertions.length === 0) return SKIPPED;
  const findings: Finding[] = [];
  for (const [index, expected] of assertions.entries()) {
    try {
      findings.push(...findingsOf(context, expected));
    } catch (error) {
      const { detail } = toProblem(error);
      return erroredScore({ code: 'assertion_failed', name: expected.name, detail, field: ['assertions', index] });
    }
  }
  return scoreFrom(findings);
}

/** An assertion does not say which paths it reads, so only those behind an unmet one are known. */
const checkedPaths = (): CheckedPath[] => [];

export const assertions: Scorer = {
  name: 'assertions',
  decides: 'verdict',
  listedFor: (scenario) => !!scenario.assertions?.length,
  score,
  checkedPaths,
};
