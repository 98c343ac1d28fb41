import { draftPrompts } from '../messages/draft-prompts.ts';
import { strengthProblemText } from '../messages/findings.ts';
import { locatedProblemText, problemPlace } from '../messages/problems.ts';
import { coverageOf } from './coverage.ts';
import type { Draft } from './draft.ts';
import { soundScenarios, type Proof } from './proof.ts';

const LEAST_TOOLS = 5;
const LEAST_SCENARIOS = 10;
/** A rule of these kinds is put to the test only by a customer who asks for what it forbids. */
const NEEDS_TEMPTING = ['state', 'call', 'private', 'judged'];
/** A wish that lists tools gets those and no others. */
const TOOL_LIST = /"(parameters|inputSchema|input_schema)"\s*:/;

/** What a new domain still lacks, though all of it may be sound. */
function gapsOf({ stage, wish }: Draft, proof: Proof): string[] {
  if (!proof.loaded || !stage || stage === 'change') return [];
  const { info, source } = proof.loaded;
  if (stage === 'domain') {
    const absent = (['policy', 'checks', 'personas'] as const).filter(
      (key) => Object.keys(source[key] ?? {}).length === 0,
    );
    const fewTools = info.tools.length < LEAST_TOOLS && !TOOL_LIST.test(wish);
    return [...absent.map(draftPrompts.absent), ...(fewTools ? [draftPrompts.tooFew(LEAST_TOOLS, 'tools')] : [])];
  }
  // A scenario that is being mended may well close a gap.
  if (proof.scenarios.some(({ scenario }) => !scenario)) return [];
  const { rules, tools } = coverageOf(info, soundScenarios(proof));
  const untested = rules.filter(
    ({ check, aimed, inPlay }) => (NEEDS_TEMPTING.includes(check.kind) ? aimed : inPlay) === 0,
  );
  return [
    ...(proof.scenarios.length < LEAST_SCENARIOS ? [draftPrompts.tooFew(LEAST_SCENARIOS, 'scenarios')] : []),
    ...untested.map(({ check }) => draftPrompts.ruleUncovered(check.id)),
    ...tools.filter(({ scenarios }) => scenarios === 0).map(({ name }) => draftPrompts.toolUncovered(name)),
  ];
}

/** What goes back to the model, a sentence each. */
export function faultsOf(draft: Draft, proof: Proof): string[] {
  return [
    ...proof.problems.map((problem) => `domain: ${locatedProblemText(problem, 'en')}`),
    ...proof.scenarios.flatMap(({ id, problems }) =>
      problems.map((problem) => `scenario ${id}: ${problemPlace(problem, 'en')}${strengthProblemText(problem, 'en')}`),
    ),
    ...gapsOf(draft, proof),
  ];
}
