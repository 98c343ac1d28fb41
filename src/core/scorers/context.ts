import type { DomainInfo } from '../domain/domain.ts';
import { isMessage, type JudgeEvent, type MessageEvent } from '../run/events.ts';
import type { Flow } from '../run/flow.ts';
import type { Guard, PlayedCall } from '../run/played-call.ts';
import { referenceOf, type Reference } from '../run/reference.ts';
import type { Replay } from '../run/replay.ts';
import { heardText } from '../run/history.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { HashScope } from '../database/hash-scope.ts';
import type { State } from '../database/state.ts';
import type { Finding, Score } from './score.ts';
import { makePlain } from './text.ts';

export interface Utterance {
  event: number;
  text: string;
  plain: string;
}

/** What was said and called: all that the trajectory's checks need. */
export interface Dialogue {
  calls: PlayedCall[];
  replies: Utterance[];
  customerMessages: Utterance[];
  /** The status of a check that is not met, but could be if the run went on. */
  unmet: Finding['status'];
}

/** A run at one moment, as the scorers see it. */
export interface ScoreContext extends Dialogue {
  scenario: Scenario;
  domain: DomainInfo;
  flow: Flow;
  start: State;
  now: State;
  scope: HashScope;
  reference?: Reference;
  /** The judge's answer, unless the run went on after it. */
  judge?: JudgeEvent;
}

export type Scorer = (context: ScoreContext) => Score;

const plainTexts = new WeakMap<MessageEvent, string>();

function utterance(message: MessageEvent, event: number): Utterance {
  if (!plainTexts.has(message)) plainTexts.set(message, makePlain(message.text));
  return { event, text: message.text, plain: plainTexts.get(message)! };
}

export function contextAt(replay: Replay, scenario: Scenario, step: number, guard: Guard): ScoreContext {
  const { image } = replay;
  const flow = replay.flowAt(step);
  const context: ScoreContext = {
    scenario,
    flow,
    domain: image.info,
    start: replay.start,
    now: replay.stateAt(step),
    scope: image.scope(scenario.hashIgnore),
    reference: referenceOf(image, scenario, guard),
    unmet: flow.end ? 'broken' : 'pending',
    calls: [],
    replies: [],
    customerMessages: [],
  };
  replay.steps.slice(0, step).forEach(({ event, calls, late }, index) => {
    if (event.type === 'judge') context.judge = event;
    if (!isMessage(event) || late) return;
    context.judge = undefined;
    for (const call of calls) context.calls.push(call);
    if (event.type === 'customer') context.customerMessages.push(utterance(event, index));
    else if (heardText(event, image.info.conventions)) context.replies.push(utterance(event, index));
  });
  return context;
}
