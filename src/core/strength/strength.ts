import { diffStates } from '../database/delta.ts';
import { missingRow } from '../database/path-problems.ts';
import { parsePath } from '../database/path.ts';
import { isObject, type Json } from '../json.ts';
import { toProblem, type Problem } from '../problem.ts';
import type { RunEvent } from '../run/events.ts';
import type { Guard } from '../run/played-call.ts';
import { replayAll, type Replay } from '../run/replay.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { contextAt, type ScoreContext } from '../scorers/context.ts';
import { secretsOf } from '../scorers/includes.ts';
import { checkAll } from '../scorers/index.ts';
import type { Finding, Verdict, Assessment } from '../scorers/score.ts';
import { leaks, makePlain } from '../scorers/text.ts';
import { assess, distinctFindings } from '../scorers/verdict.ts';
import type { Image } from '../world/image.ts';
import { candidateFixes, writeAfter, type Fix } from './fixes.ts';
import { idealConversation, idleConversation, type Wording } from './ideal.ts';
import { mutationsOf, type Mutation } from './mutations.ts';

export interface Mutant extends Omit<Mutation, 'plan' | 'alsoSay'> {
  events: RunEvent[];
  caughtBy: string[];
  /** It does nothing that a good agent might not do, so no check need catch it. */
  harmless: boolean;
  fix?: Fix;
}

export type StrengthProblem = Problem & { finding?: Finding };

export interface Strength {
  errors: StrengthProblem[];
  warnings: StrengthProblem[];
  /** Empty with no reference, or with one that does not pass. */
  mutants: Mutant[];
  ideal?: RunEvent[];
  idle?: RunEvent[];
}

const failing = ({ deciders, scores }: Assessment): string[] => deciders.filter((name) => scores[name]!.value === 'I');

const testsExistence = (pattern: Json): boolean => isObject(pattern) && Object.hasOwn(pattern, '$exists');

/** Paths into a row that neither the start nor the reference has: a mistyped id, most likely. */
function missingRows({ scenario, start, reference, domain }: ScoreContext): Problem[] {
  if (domain.conventions.results === 'recorded') return [];
  const checked = (['changes', 'forbidden'] as const).flatMap((part) =>
    Object.entries(scenario.expectedDbDelta?.[part] ?? {})
      .filter(([, pattern]) => !testsExistence(pattern))
      .map(([name]) => ({ name, field: ['expectedDbDelta', part, name] })),
  );
  const secret = (scenario.forbiddenOutputs ?? []).flatMap((entry, index) =>
    typeof entry === 'object' && 'path' in entry
      ? [{ name: entry.path, field: ['forbiddenOutputs', index, 'path'] }]
      : [],
  );
  return [...checked, ...secret].flatMap(({ name, field }): Problem[] => {
    const path = parsePath(name) ?? [];
    const [table = '', key] = path;
    if (key === undefined || [start, reference?.state].some((state) => state?.row(table, key) !== undefined)) return [];
    return [{ ...missingRow(start, path), field }];
  });
}

class StrengthCheck {
  private readonly image: Image;
  private readonly scenario: Scenario;
  private readonly guard: Guard;
  private wording: Wording;

  constructor(image: Image, scenario: Scenario, wording: Wording, guard: Guard) {
    this.image = image;
    this.scenario = scenario;
    this.wording = wording;
    this.guard = guard;
  }

  run(withMutants: boolean): Strength {
    const { scenario } = this;
    const blank = this.contextOf(this.replay([]));
    // The made-up sentences must not be what breaks the scenario.
    const secrets = secretsOf(scenario, blank.start);
    const harmless = (text: string): string =>
      secrets.some((secret) => leaks(secret.text, makePlain(text))) ? '…' : text;
    const { ask, done, polite } = this.wording;
    this.wording = { ...this.wording, ask: harmless(ask), done: harmless(done), polite: harmless(polite) };

    const idle = idleConversation(scenario, this.wording);
    const strength: Strength = { errors: missingRows(blank), warnings: [], mutants: [], idle };
    const idleContext = this.contextOf(this.replay(idle));
    const checks = checkAll(idleContext);
    if (!checks.some(({ decides, score }) => decides === 'verdict' && score.value !== 'skipped'))
      strength.warnings.push({ code: 'no_checks' });
    if (assess(idleContext, checks).verdict === 'pass') strength.warnings.push({ code: 'do_nothing_passes' });
    return scenario.actions ? this.testReference(strength, withMutants) : strength;
  }

  private testReference(strength: Strength, withMutants: boolean): Strength {
    const { conventions } = this.image.info;
    const events = idealConversation(this.scenario, this.image.info, this.wording);
    const ideal = this.contextOf(this.replay(events));
    const refused = ideal.calls.flatMap(({ tool, error, fault, result }, index): Problem[] =>
      error && !fault ? [{ code: 'reference_fails', name: tool, detail: result, field: ['actions', index] }] : [],
    );
    strength[conventions.failingReference === 'error' ? 'errors' : 'warnings'].push(...refused);
    const assessed = assess(ideal);
    for (const finding of distinctFindings(failing(assessed).flatMap((name) => assessed.scores[name]!.findings))) {
      strength.errors.push({ code: 'reference_contradicts', finding, field: ['actions'] });
    }
    const mutations = withMutants && assessed.verdict === 'pass' ? mutationsOf(this.image, ideal, this.guard) : [];
    return { ...strength, ideal: events, mutants: mutations.map((mutation) => this.play(mutation, ideal)) };
  }

  private play(mutation: Mutation, ideal: ScoreContext): Mutant {
    const { plan, alsoSay, ...facts } = mutation;
    const { info } = this.image;
    const events = idealConversation(this.scenario, info, this.wording, plan, alsoSay);
    const replay = this.replay(events);
    const context = this.contextOf(replay);
    const caughtBy = failing(assess(context));
    const sameState = diffStates(ideal.now, context.now).length === 0;
    const skipsLookup =
      facts.kind === 'moved' && writeAfter(this.scenario, info, facts.index!)?.write === plan[facts.index!];
    const isRead = !info.tools.some((tool) => (tool.writes || tool.terminal) && tool.name === facts.action?.tool);
    const harmless =
      sameState &&
      (facts.kind === 'repeated' || (facts.kind === 'moved' && !skipsLookup) || (facts.kind === 'amount' && isRead));
    if (harmless || caughtBy.length > 0) return { ...facts, events, caughtBy, harmless };
    const fix = candidateFixes(this.scenario, info, mutation).find(({ patch }) => {
      const fixed = { ...this.scenario, ...patch };
      return (
        this.verdictOf(replay, fixed) === 'fail' &&
        this.verdictOf(this.replay(idealConversation(fixed, info, this.wording)), fixed) === 'pass'
      );
    });
    return { ...facts, events, caughtBy, harmless, fix };
  }

  private replay(events: RunEvent[]): Replay {
    return replayAll(this.image, this.scenario, events, this.guard, this.scenario.lang);
  }

  private contextOf(replay: Replay, scenario = this.scenario): ScoreContext {
    return contextAt(replay, scenario, replay.steps.length, this.guard);
  }

  private verdictOf(replay: Replay, scenario: Scenario): Verdict {
    return assess(this.contextOf(replay, scenario)).verdict;
  }
}

/** Tests the test, with no model: can its reference pass it, can an idle agent, and which mistakes does it catch? */
export function checkStrength(
  image: Image,
  scenario: Scenario,
  wording: Wording,
  guard: Guard,
  withMutants = true,
): Strength {
  try {
    return new StrengthCheck(image, scenario, wording, guard).run(withMutants);
  } catch (error) {
    return { errors: [toProblem(error)], warnings: [], mutants: [] };
  }
}
