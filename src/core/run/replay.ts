import { sideOf, type Side } from '../domain/sides.ts';
import { LIMITS } from '../limits.ts';
import { RehearsalError } from '../problem.ts';
import type { Stage } from '../scenario/scenario.ts';
import { executeCall } from '../world/execute-call.ts';
import { nextFault } from '../world/faults.ts';
import type { Image } from '../world/image.ts';
import type { State } from '../database/state.ts';
import type { World } from '../world/world.ts';
import type { Call } from '../domain/call.ts';
import { CheckQueries } from './check-queries.ts';
import { signedInOf } from './settings.ts';
import type { MessageEvent, RunEvent, RunSettings } from './events.ts';
import { afterAgent, afterCustomer, afterEnd, comingEnd, ended, FIRST_FLOW, type Flow } from './flow.ts';
import { openWorld } from './open-world.ts';
import { playCall, unguarded, type CallPlace, type Guard, type PlayedCall } from './played-call.ts';

type ReplaySettings = Pick<RunSettings, 'lang' | 'signedIn'>;

export interface Step {
  event: RunEvent;
  /** After the event. */
  flow: Flow;
  calls: PlayedCall[];
  /** A message that came after the end, and was not run. */
  late?: boolean;
}

/** Plays events on a world of its own, and keeps enough to tell the state at any step without playing them again. */
export class Replay {
  readonly image: Image;
  readonly start: State;
  readonly steps: Step[] = [];
  private callCounts = new Map<string, number>();
  private readonly world: World;
  private readonly stage: Stage;
  private readonly queries: CheckQueries;
  /** Who is signed in, as of the last event. */
  private customer: string | undefined;
  private readonly guard: Guard;
  /** By the number of calls that wrote, so that steps with the same state share one object and one hash. */
  private readonly pastStates = new Map<number, State>();

  constructor(image: Image, stage: Stage = {}, guard = unguarded, settings: ReplaySettings = { lang: 'en' }) {
    this.image = image;
    this.guard = guard;
    this.world = openWorld(image, stage, guard);
    this.start = this.world.state;
    this.stage = stage;
    this.adopt(settings);
    try {
      const prepare = (): CheckQueries => new CheckQueries(this.world, stage);
      this.queries = stage.checks ? guard(prepare) : prepare();
    } catch (error) {
      this.world.close();
      throw error;
    }
  }

  flowAt(step: number): Flow {
    return this.steps[step - 1]?.flow ?? FIRST_FLOW;
  }

  push(event: RunEvent): void {
    if (this.steps.length >= LIMITS.events) throw new RehearsalError({ code: 'too_many_events' });
    this.steps.push({ event, calls: [], ...this.play(event, this.flowAt(this.steps.length)) });
    if (this.flowAt(this.steps.length).end) this.world.close();
  }

  /** The state after the first `step` events. */
  stateAt(step: number): State {
    if (step >= this.steps.length) return this.world.state;
    const writes = this.writesBefore(step);
    if (this.pastStates.size > 256) this.pastStates.clear();
    const state = this.pastStates.get(writes.length) ?? this.start.with(writes.flatMap((call) => call.changes));
    this.pastStates.set(writes.length, state);
    return state;
  }

  /** A separate world as it was after the first `step` events, by default on a connection of its own. The caller closes it. */
  copyAt(step: number, mayBorrow = false): World {
    const copy = openWorld(this.image, this.stage, this.guard, mayBorrow);
    for (const played of this.writesBefore(step)) {
      const call = (this.steps[played.event]!.event as MessageEvent).calls[played.call]!;
      this.guard(() => playCall(copy, call, played, played.side));
    }
    return copy;
  }

  /** What the tools of the domain's `status` give after the first `step` events. */
  statusAt(step: number): { tool: string; result: string }[] {
    const { status } = this.image.domain;
    if (!status) return [];
    const copy = this.copyAt(step, true);
    copy.lang = this.world.lang;
    try {
      return status.tools.map((tool) => ({
        tool,
        result: this.guard(() => executeCall(copy, { tool, args: '' })).result,
      }));
    } finally {
      copy.close();
    }
  }

  close(): void {
    this.world.close();
  }

  private writesBefore(step: number): PlayedCall[] {
    return this.steps.slice(0, step).flatMap(({ calls }) => calls.filter((call) => call.changedRows > 0));
  }

  private adopt(settings: ReplaySettings): void {
    this.world.lang = settings.lang;
    this.customer = signedInOf(settings, this.stage);
  }

  /** Gives a way back to all that the next call's outcome depends on. */
  protected mark(): () => void {
    const [rewind, counts, standing] = [this.world.mark(), [...this.callCounts], [...this.queries.standing]];
    return () => {
      rewind();
      this.callCounts = new Map(counts);
      this.queries.standing = new Map(standing);
    };
  }

  protected playChecked(call: Call, place: CallPlace, side: Side): PlayedCall {
    const { customer } = this;
    const before = this.queries.before(call, customer);
    // A call by the other side never reaches its tool, so it neither meets a fault nor uses one up.
    const reachesTool = side === sideOf(this.image.domain, call.tool);
    const fault = reachesTool ? nextFault(this.callCounts, call.tool, this.stage.faults) : undefined;
    const played = playCall(this.world, call, place, side, fault);
    const queried = played.changedRows > 0 ? [...before, ...this.queries.afterWrite(customer)] : before;
    return queried.length > 0 ? { ...played, queried } : played;
  }

  private play(event: RunEvent, flow: Flow): Pick<Step, 'flow'> & Partial<Step> {
    const { conventions } = this.image.domain;
    if (event.type === 'settings') this.adopt(event.settings);
    if (event.type === 'settings' || event.type === 'score') return { flow };
    if (event.type === 'end') return { flow: flow.end ? flow : afterEnd(flow, event, conventions) };
    if (flow.end) return { flow, late: true };
    const end = event.type === 'customer' && comingEnd(flow, conventions);
    if (end) return { flow: ended(flow, end), late: true };
    const calls: PlayedCall[] = [];
    for (const call of flow.next === 'closing' ? [] : event.calls) {
      if (call.timedOut) return { calls, flow: ended(flow, 'ERROR', { code: 'call_timeout', name: call.tool }) };
      const place = { event: this.steps.length, call: calls.length };
      calls.push(this.guard(() => this.playChecked(call, place, event.type), place));
      const { stopped } = calls.at(-1)!;
      if (stopped) return { calls, flow: ended(flow, 'ERROR', stopped) };
    }
    if (event.type === 'customer') return { calls, flow: afterCustomer(flow, event, conventions) };
    const handedOver = calls.some((call) => call.terminal);
    return { calls, flow: afterAgent(flow, event, handedOver, conventions) };
  }
}

/** Replays a whole list of events, and leaves no database open. */
export function replayAll(
  image: Image,
  stage: Stage,
  events: readonly RunEvent[],
  guard: Guard,
  settings?: ReplaySettings,
): Replay {
  const replay = new Replay(image, stage, guard, settings);
  try {
    for (const event of events) replay.push(event);
    return replay;
  } finally {
    replay.close();
  }
}
