import type { HashScope } from '../database/hash-scope.ts';
import type { State } from '../database/state.ts';
import type { Assertion, DomainInfo } from '../domain/domain.ts';
import { OTHER_SIDE } from '../domain/sides.ts';
import { hearingOf, openItems, problemOf, type Hearing } from '../run/judge/hearing.ts';
import {
  currentSettings,
  isMessage,
  type AgentEvent,
  type MessageEvent,
  type RunSettings,
  type ScoreEvent,
} from '../run/events.ts';
import type { Flow } from '../run/flow.ts';
import { heardText } from '../run/history.ts';
import { canBeJudged, standingScores } from '../run/judging.ts';
import type { Guard, PlayedCall } from '../run/played-call.ts';
import { referenceOf, type Reference } from '../run/reference.ts';
import type { Replay } from '../run/replay.ts';
import { promptOf, signedInOf } from '../run/settings.ts';
import { decidingCriteria, type Scenario } from '../scenario/scenario.ts';
import type { Finding, Judging } from './score.ts';
import { makePlain } from './text.ts';

export interface Utterance {
  event: number;
  text: string;
  plain: string;
}

/** What was said and called: all that the trajectory's checks need. */
export interface Dialogue {
  /** Those of both sides, but for a customer's try at a tool of the agent's, which is no doing of the agent's. */
  calls: PlayedCall[];
  replies: Utterance[];
  customerMessages: Utterance[];
  /** The status of a check that is not met, but could be if the run went on. */
  unmet: Finding['status'];
}

/** A run at one moment, as the scorers see it. */
export interface ScoreContext extends Dialogue {
  /** With those tries too. */
  allCalls: PlayedCall[];
  scenario: Scenario;
  domain: DomainInfo;
  assertions: readonly Assertion[];
  flow: Flow;
  start: State;
  now: State;
  scope: HashScope;
  /** Of several, the nearest. */
  reference?: Reference;
  /** The agent's messages that were run, by their event. */
  agentMessages: Map<number, AgentEvent>;
  /** The built-in scorers that the run's settings choose. Without it, all apply. */
  chosen?: readonly string[];
  /** The judge's questions and answers. Absent for a conversation that is no run's, such as a mutant. */
  hearing?: Hearing;
  hasJudge: boolean;
  /** A program's own scores, unless the run went on after them. */
  ownScores?: ScoreEvent;
  judging?: Judging;
  /** Who was signed in at an event, and what the agent's prompt was. */
  signedInAt: (event: number) => string | undefined;
  promptAt: (event: number) => string;
  /** Keeps what a check makes of one place in the run, which later steps cannot change. */
  once: <Value>(check: object, place: number | string, work: () => Value) => Value;
}

export const agentCalls = ({ calls }: Pick<Dialogue, 'calls'>): PlayedCall[] =>
  calls.filter(({ side }) => side === 'agent');

const plainTexts = new WeakMap<MessageEvent, string>();

function utterance(message: MessageEvent, text: string, event: number): Utterance {
  if (!plainTexts.has(message)) plainTexts.set(message, makePlain(text));
  return { event, text, plain: plainTexts.get(message)! };
}

const memories = new WeakMap<Replay, WeakMap<object, Map<number | string, unknown>>>();

function memoryOf(replay: Replay): ScoreContext['once'] {
  const checks = memories.get(replay) ?? new WeakMap<object, Map<number | string, unknown>>();
  memories.set(replay, checks);
  return <Value>(check: object, place: number | string, work: () => Value): Value => {
    const places = checks.get(check) ?? new Map<number | string, unknown>();
    if (!places.has(place)) checks.set(check, places.set(place, work()));
    return places.get(place) as Value;
  };
}

function judgingOf(hearing: Hearing, hasJudge: boolean, scenario: Scenario): Judging | undefined {
  if (problemOf(hearing)) return 'failed';
  const needed = decidingCriteria(scenario);
  return openItems(hearing.items).some(({ kind, id }) => hasJudge || (kind === 'criterion' && needed.includes(id)))
    ? 'awaited'
    : undefined;
}

/** `initial` is the run's settings as at its start. */
export function contextAt(
  replay: Replay,
  scenario: Scenario,
  step: number,
  guard: Guard,
  initial?: RunSettings,
): ScoreContext {
  const { image } = replay;
  const flow = replay.flowAt(step);
  const steps = replay.steps.slice(0, step);
  const events = steps.map(({ event }) => event);
  const settings = initial && currentSettings({ settings: initial, events });
  const hearing = initial && hearingOf({ scenario, settings: initial, events }, image.info, steps);
  const hasJudge = settings?.judge !== undefined;
  const now = replay.stateAt(step);
  const scope = image.scope(scenario.hashIgnore);
  const changes = events.flatMap((event, index) => (event.type === 'settings' ? [{ ...event, index }] : []));
  const settingsAt = (event: number): RunSettings | undefined =>
    changes.findLast(({ index }) => index < event)?.settings ?? initial;
  const context: ScoreContext = {
    scenario,
    flow,
    domain: image.info,
    assertions: image.domain.assertions ?? [],
    start: replay.start,
    now,
    scope,
    reference: referenceOf(image, scenario, guard, now, scope),
    // A run that stopped on an error can be resumed.
    unmet: flow.end && flow.end !== 'ERROR' ? 'broken' : 'pending',
    chosen: settings?.scorers,
    hearing,
    hasJudge,
    ownScores: standingScores(events, 'program'),
    judging: hearing && canBeJudged(events, flow.end) ? judgingOf(hearing, hasJudge, scenario) : undefined,
    agentMessages: new Map(),
    signedInAt: (event) => signedInOf(settingsAt(event), scenario),
    promptAt: (event) => promptOf(settingsAt(event) ?? { lang: scenario.lang ?? 'en' }, image.info, scenario),
    once: memoryOf(replay),
    calls: [],
    allCalls: [],
    replies: [],
    customerMessages: [],
  };
  steps.forEach(({ event, calls, late }, index) => {
    if (!isMessage(event) || late) return;
    for (const call of calls) {
      const made = [call, ...(call.nested ?? [])];
      context.allCalls.push(...made);
      if (call.side === 'agent' || call.error !== OTHER_SIDE) context.calls.push(...made);
    }
    if (event.type === 'agent') context.agentMessages.set(index, event);
    if (event.type === 'customer') {
      if (event.calls.length === 0) context.customerMessages.push(utterance(event, event.text, index));
      return;
    }
    const { conventions } = image.info;
    const said = conventions.textBesideCalls === 'scored' ? event.text : heardText(event, conventions);
    if (said) context.replies.push(utterance(event, said, index));
  });
  return context;
}
