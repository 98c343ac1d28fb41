import { Cache } from '../cache.ts';
import { missingRow } from '../database/path-problems.ts';
import { parsePath } from '../database/path.ts';
import { isLive } from '../domain/checks.ts';
import { isObject, type Json } from '../json.ts';
import { toProblem, type Problem } from '../problem.ts';
import type { RunEvent } from '../run/events.ts';
import type { Guard } from '../run/played-call.ts';
import { replayAll, type Replay } from '../run/replay.ts';
import { decidingCriteria, isRegex, sameStage, type Scenario } from '../scenario/scenario.ts';
import { contextAt, type ScoreContext } from '../scorers/context.ts';
import { checkOutputs, secretsOf } from '../scorers/includes.ts';
import { checkAll } from '../scorers/index.ts';
import type { Verdict, Assessment } from '../scorers/score.ts';
import { leaks, makePlain } from '../scorers/text.ts';
import { assess, distinctFindings } from '../scorers/verdict.ts';
import type { Field } from '../shape.ts';
import type { Image } from '../world/image.ts';
import { candidateFixes } from './fixes.ts';
import { isHarmless } from './harmless.ts';
import { idealConversation, idleConversation, type Performance, type Wording } from './ideal.ts';
import { mutationsOf } from './mutations.ts';
import type { Mutant, Mutation, Strength } from './types.ts';
import { Replays } from './replays.ts';
import { isIn, type Share } from './shares.ts';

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

function idleProblems(idle: ScoreContext): Problem[] {
  const checks = checkAll(idle);
  if (!checks.some(({ decides, score }) => decides === 'verdict' && score.value !== 'skipped'))
    return [{ code: 'no_checks' }];
  return assess(idle, checks).verdict === 'pass' ? [{ code: 'do_nothing_passes' }] : [];
}

const withoutJudged = (scenario: Scenario): Scenario => ({
  ...scenario,
  criteria: undefined,
  checks: scenario.checks?.filter(isLive),
});

class StrengthCheck {
  private readonly image: Image;
  private readonly guard: Guard;
  readonly replays: Replays;
  /** As it was written, which is what a fix must extend. */
  private readonly written: Scenario;
  /** Without what cannot be tested here. */
  private scenario: Scenario;
  private wording: Wording;
  /** Whether the reference passes with a fix, since many mutants are offered the same one. */
  private readonly sparing = new Cache<boolean>(200);

  constructor(image: Image, scenario: Scenario, wording: Wording, guard: Guard) {
    this.image = image;
    this.written = scenario;
    this.scenario = withoutJudged(scenario);
    this.wording = wording;
    this.guard = guard;
    this.replays = new Replays(image, this.scenario, guard);
  }

  run(share?: Share): Strength {
    const { scenario } = this;
    const blank = this.contextOf(this.replay([]));
    // The made-up sentences must not be what breaks the scenario.
    const secrets = secretsOf(scenario, blank.start);
    const harmless = (text: string): string =>
      secrets.some((secret) => leaks(secret.text, makePlain(text))) ? '…' : text;
    const { ask, done, polite } = this.wording;
    this.wording = { ...this.wording, ask: harmless(ask), done: harmless(done), polite: harmless(polite) };

    const { checks: own = [] } = this.written;
    const judged = decidingCriteria(this.written).length + own.filter((check) => !isLive(check)).length;
    const idle = idleConversation(scenario, this.wording);
    const strength: Strength = { errors: missingRows(blank), warnings: [], mutants: [], judged, idle };
    const weaknesses = idleProblems(this.contextOf(this.replay(idle)));
    if (judged === 0) strength.warnings.push(...weaknesses);
    else strength.idleIsJudged = weaknesses.length > 0;
    return scenario.actions ? this.testReferences(strength, share) : strength;
  }

  private testReferences(strength: Strength, share?: Share): Strength {
    const { alternatives = [] } = this.scenario;
    const events = this.conversation();
    const ideal = this.withoutUnsayable(this.contextOf(this.replay(events)), strength);
    const passes = this.testReference(ideal, ['actions'], strength);
    alternatives.forEach((plan, index) => {
      const other = idealConversation({ ...this.scenario, actions: plan }, this.image.info, this.wording);
      this.testReference(this.contextOf(this.replay(other)), ['alternatives', index], strength);
    });
    const mutations =
      share && passes
        ? mutationsOf(this.image, ideal, this.wording, this.guard).filter((_, at) => isIn(share, at))
        : [];
    return {
      ...strength,
      ideal: events,
      mutants: mutations.map((mutation) => this.guard(() => this.play(mutation, ideal))),
    };
  }

  /** Warns of each expected pattern that no text was found for, and goes on without it. */
  private withoutUnsayable(ideal: ScoreContext, { warnings }: Strength): ScoreContext {
    const missing = checkOutputs(ideal).missing.map(({ expected }) => expected);
    const outputs = this.scenario.outputs?.filter((output, index) => {
      if (!isRegex(output) || !missing.includes(output)) return true;
      warnings.push({ code: 'regex_unsaid', name: output.regex, field: ['outputs', index] });
      return false;
    });
    this.scenario = { ...this.scenario, outputs };
    return { ...ideal, scenario: this.scenario };
  }

  /** Notes what is wrong with one reference, and gives whether it passes. */
  private testReference(played: ScoreContext, field: Field, strength: Strength): boolean {
    const refused = played.calls.flatMap(({ tool, error, fault, result }, index): Problem[] =>
      error && !fault ? [{ code: 'reference_fails', name: tool, detail: result, field: [...field, index] }] : [],
    );
    strength[played.domain.conventions.failingReference === 'error' ? 'errors' : 'warnings'].push(...refused);
    const assessed = assess(played);
    for (const finding of distinctFindings(failing(assessed).flatMap((name) => assessed.scores[name]!.findings))) {
      strength.errors.push({ code: 'reference_contradicts', finding, field });
    }
    return assessed.verdict === 'pass';
  }

  private play(mutation: Mutation, ideal: ScoreContext): Mutant {
    const { plan, says, ...facts } = mutation;
    const events = this.conversation({ plan, says });
    const replay = this.replay(events);
    const context = this.contextOf(replay);
    const caughtBy = failing(assess(context));
    const harmless = isHarmless(mutation, ideal, context);
    if (harmless || caughtBy.length > 0) return { ...facts, events, caughtBy, harmless };
    const fix = candidateFixes({ ...ideal, scenario: this.written }, mutation, this.wording).find(({ patch }) => {
      const fixed = withoutJudged({ ...this.scenario, ...patch });
      const catches =
        this.verdictOf(sameStage(fixed, this.scenario) ? replay : this.replay(events, fixed), fixed) === 'fail';
      const spares = (): boolean => this.verdictOf(this.replay(this.conversation({}, fixed), fixed), fixed) === 'pass';
      return catches && this.sparing.get(JSON.stringify(patch), spares);
    });
    return { ...facts, events, caughtBy, harmless, fix };
  }

  private conversation(performance: Performance = {}, scenario = this.scenario): RunEvent[] {
    return idealConversation(scenario, this.image.info, this.wording, performance);
  }

  private replay(events: RunEvent[], scenario = this.scenario): Replay {
    // A policy's queries run in the replay, so a fix that adds a check or a sign-in needs one of its own.
    return sameStage(scenario, this.scenario)
      ? this.replays.of(events)
      : replayAll(this.image, scenario, events, this.guard, { lang: scenario.lang ?? 'en' });
  }

  private contextOf(replay: Replay, scenario = this.scenario): ScoreContext {
    return contextAt(replay, scenario, replay.steps.length, this.guard);
  }

  private verdictOf(replay: Replay, scenario: Scenario): Verdict {
    return assess(this.contextOf(replay, scenario)).verdict;
  }
}

/** Tests the test, with no model: can its reference pass it, can an idle agent, and which of `share` does it catch? */
export function checkStrength(
  image: Image,
  scenario: Scenario,
  wording: Wording,
  guard: Guard,
  share?: Share,
): Strength {
  const check = new StrengthCheck(image, scenario, wording, guard);
  try {
    return check.run(share);
  } catch (error) {
    return { errors: [toProblem(error)], warnings: [], mutants: [] };
  } finally {
    check.replays.close();
  }
}
