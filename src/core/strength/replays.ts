import type { State } from '../database/state.ts';
import type { Call } from '../domain/call.ts';
import { sideOf } from '../domain/sides.ts';
import type { RunEvent } from '../run/events.ts';
import type { CallPlace, Guard, PlayedCall } from '../run/played-call.ts';
import { Replay } from '../run/replay.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Image } from '../world/image.ts';

/** Where some calls lead: those that changed the state or brought a fault nearer, and what further calls did there. */
interface Position {
  history: Call[];
  state: State;
  moves: Map<string, { played: PlayedCall; next: Position }>;
}

/** A replay that is given calls one by one. */
class Runner extends Replay {
  history: Call[] = [];
  /** Returns to the last place that was kept. */
  goBack?: () => void;

  keepPlace(): void {
    if (!this.image.pool) return;
    const [history, rewind] = [this.history, this.mark()];
    this.goBack = () => {
      rewind();
      this.history = history;
    };
  }

  leadsTo(history: Call[]): boolean {
    return this.history === history || this.history.every((call, index) => call === history[index]);
  }

  run(call: Call): PlayedCall {
    return this.playChecked(call, { event: 0, call: 0 }, sideOf(this.image.domain, call.tool));
  }
}

/** A replay that asks for each call's outcome, and runs none itself. */
class Follower extends Replay {
  declare start: State;
  position!: Position;
  move!: (from: Position, call: Call) => { played: PlayedCall; next: Position };

  override stateAt(step: number): State {
    return step >= this.steps.length ? this.position.state : super.stateAt(step);
  }

  protected override playChecked(call: Call, place: CallPlace): PlayedCall {
    const { played, next } = this.move(this.position, call);
    this.position = next;
    return { ...played, ...place };
  }
}

/** Replays of one scenario. Mutants mostly make the same calls in the same state, so each such call is run once. */
export class Replays {
  private readonly image: Image;
  private readonly scenario: Scenario;
  private readonly guard: Guard;
  private start: Position | undefined;
  private runner: Runner | undefined;

  constructor(image: Image, scenario: Scenario, guard: Guard) {
    this.image = image;
    this.scenario = scenario;
    this.guard = guard;
  }

  of(events: readonly RunEvent[]): Replay {
    const replay = new Follower(this.image);
    replay.position = this.start ??= { history: [], state: this.runnerAt([]).start, moves: new Map() };
    replay.start = this.start.state;
    replay.move = (from, call) => this.move(from, call);
    for (const event of events) replay.push(event);
    return replay;
  }

  close(): void {
    this.runner?.close();
  }

  private move(from: Position, call: Call): { played: PlayedCall; next: Position } {
    const key = `${call.tool.length} ${call.tool}${call.args}`;
    if (!from.moves.has(key)) {
      const runner = this.runnerAt(from.history);
      const played = this.guard(() => runner.run(call));
      const movesOn = played.changedRows > 0 || this.scenario.faults?.some(({ tool }) => tool === call.tool);
      const next = movesOn
        ? { history: [...from.history, call], state: runner.stateAt(Infinity), moves: new Map() }
        : from;
      runner.history = next.history;
      from.moves.set(key, { played, next });
    }
    return from.moves.get(key)!;
  }

  /** One database is open at a time. If it has gone another way it goes back, or failing that is opened afresh. */
  private runnerAt(history: Call[]): Runner {
    if (!this.runner?.leadsTo(history)) this.runner?.goBack?.();
    if (!this.runner?.leadsTo(history)) {
      this.close();
      this.runner = new Runner(this.image, this.scenario, this.guard, { lang: this.scenario.lang ?? 'en' });
    }
    const runner = this.runner!;
    for (const call of history.slice(runner.history.length)) {
      // Mutants come in the reference's order, so the next one parts from it here or later.
      if (runner.history.length === history.length - 1) runner.keepPlace();
      this.guard(() => runner.run(call));
      runner.history = [...runner.history, call];
    }
    return runner;
  }
}
