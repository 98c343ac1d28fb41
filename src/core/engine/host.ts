import { withToolsLoaded, type Domain, type DomainInfo, type DomainRef } from '../domain/domain.ts';
import { singleStatement } from '../domain/sql-tool.ts';
import type { Json, JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Run, RunEvent, RunSettings } from '../run/events.ts';
import type { Flow } from '../run/flow.ts';
import type { EventOutcome } from '../run/history.ts';
import { outcomeOf, type Guard } from '../run/played-call.ts';
import { Replay, replayAll } from '../run/replay.ts';
import { sameSettings } from '../run/settings.ts';
import type { RunResult } from '../scorers/result.ts';
import { resultAt, viewAt, type RunView } from '../view/view.ts';
import { sameStage, type Scenario } from '../scenario/scenario.ts';
import type { Wording } from '../strength/ideal.ts';
import type { Share } from '../strength/shares.ts';
import type { Strength } from '../strength/types.ts';
import { contextAt } from '../scorers/context.ts';
import { loadSqlite } from '../database/database.ts';
import { loadSha256 } from '../database/hasher.ts';
import { createImage, type Image } from '../world/image.ts';
import { parsePath } from '../database/path.ts';
import { suggestingNames } from '../database/table.ts';
import { rowsIn } from '../database/types.ts';
import type { Busy } from './protocol.ts';

export type FindDomain = (ref: DomainRef) => Promise<Domain>;
/** Tells the supervisor that work with a time limit has begun, or with no argument that it has ended. */
type Tell = (busy?: Busy) => void;

/** In bulk work, a message for each call would cost more than most calls do. */
const TELL_EVERY_MS = 50;

/** A run as a change to what was last sent under its id: the first `keep` events stay, and `events` follow them. */
export interface RunPatch {
  id: string;
  domain: number;
  /** Absent where both are as they were last sent. */
  start?: Pick<Run, 'scenario' | 'settings'>;
  keep: number;
  events: readonly RunEvent[];
}

export interface Grid {
  columns: string[];
  values: Json[][];
  /** There were more rows than the limit. */
  cut: boolean;
}

/** Holds the seeded domains and the open runs. Everything that goes in or out is plain data. */
export class Host {
  readonly #findDomain: FindDomain;
  readonly #tell: Tell;
  readonly #images = new Map<number, Image>();
  readonly #runs = new Map<string, { replay: Replay; scenario: Scenario; settings: RunSettings }>();

  constructor(findDomain: FindDomain, tell: Tell) {
    this.#findDomain = findDomain;
    this.#tell = tell;
  }

  async load(handle: number, ref: DomainRef, oldArithmetic: boolean): Promise<DomainInfo> {
    const [domain, sqlite, sha256] = await Promise.all([
      this.#findDomain(ref).then(withToolsLoaded),
      loadSqlite(),
      loadSha256(),
    ]);
    const image = this.#supervise({ work: 'seed' }, () => createImage(domain, sqlite, sha256, oldArithmetic));
    this.#images.set(handle, image);
    return image.info;
  }

  unload(handle: number): void {
    this.#images.get(handle)?.pool?.close();
    this.#images.delete(handle);
  }

  /** Brings a run up to date, and returns the outcomes from `from` on. */
  sync(patch: RunPatch): { flow: Flow; from: number; outcomes: EventOutcome[] } {
    const image = this.#images.get(patch.domain)!;
    const known = this.#runs.get(patch.id);
    const { scenario, settings } = patch.start ?? known!;
    const goesOn =
      known?.replay.image === image &&
      known.replay.steps.length === patch.keep &&
      (!patch.start || (sameStage(known.scenario, scenario) && sameSettings(known.settings, settings)));
    if (!goesOn) this.close(patch.id);
    const replay = goesOn ? known.replay : new Replay(image, scenario, this.#guardOf(image), settings);
    this.#runs.set(patch.id, { replay, scenario, settings });
    const from = replay.steps.length;
    const kept = goesOn ? [] : (known?.replay.steps.slice(0, patch.keep) ?? []);
    for (const event of [...kept.map((step) => step.event), ...patch.events]) replay.push(event);
    const outcomes = replay.steps
      .slice(from)
      .map(({ calls, late, flow }) => ({ calls: calls.map(outcomeOf), late, turn: flow.turns }));
    return { flow: replay.flowAt(replay.steps.length), from, outcomes };
  }

  view(id: string, step: number): RunView {
    const { replay, scenario, settings } = this.#runs.get(id)!;
    return viewAt(replay, contextAt(replay, scenario, step, this.#guardOf(replay.image), settings), step);
  }

  result(id: string): RunResult {
    const { replay, scenario, settings } = this.#runs.get(id)!;
    return resultAt(
      replay,
      contextAt(replay, scenario, replay.steps.length, this.#guardOf(replay.image), settings),
      replay.steps.length,
    );
  }

  /** Replays and scores a run in one go, and keeps nothing of it. */
  score(domain: number, scenario: Scenario, settings: RunSettings, events: readonly RunEvent[]): RunResult {
    const image = this.#images.get(domain)!;
    const guard = this.#bulkGuardOf(image);
    const replay = replayAll(image, scenario, events, guard, settings);
    return resultAt(replay, contextAt(replay, scenario, events.length, guard, settings), events.length);
  }

  /** The values at some paths. The empty path is the whole snapshot. */
  read(id: string, step: number, paths: string[]): (Json | undefined)[] {
    const state = this.#runs.get(id)!.replay.stateAt(step);
    return paths.map((path) => (path === '' ? state.snapshot() : state.at(parsePath(path) ?? [])));
  }

  /** Runs one statement on a copy, so that it cannot alter the run. */
  query(id: string, step: number, sql: string, params?: JsonObject): Grid {
    const statement = singleStatement(sql);
    const copy = this.#runs.get(id)!.replay.copyAt(step);
    try {
      const { columns, values } = this.#supervise({ work: 'query' }, () =>
        suggestingNames(copy.image.info.tables, () => copy.database.grid(statement, params, LIMITS.resultRows + 1)),
      );
      return { columns, values: values.slice(0, LIMITS.resultRows), cut: values.length > LIMITS.resultRows };
    } finally {
      copy.close();
    }
  }

  async check(domain: number, scenario: Scenario, wording: Wording, share?: Share): Promise<Strength> {
    const { checkStrength } = await import('../strength/strength.ts');
    const image = this.#images.get(domain)!;
    return checkStrength(image, scenario, wording, this.#bulkGuardOf(image), share);
  }

  close(id: string): void {
    this.#runs.get(id)?.replay.close();
    this.#runs.delete(id);
  }

  #supervise<Result>(busy: Busy, work: () => Result): Result {
    this.#tell(busy);
    try {
      return work();
    } finally {
      this.#tell();
    }
  }

  #guardOf(image: Image): Guard {
    const rows = rowsIn(image.info.tables);
    return (work, place) => this.#supervise({ work: 'call', place, rows }, work);
  }

  /** Renews one time limit for as long as calls keep beginning. So it finds a call that hangs, but not which. */
  #bulkGuardOf(image: Image): Guard {
    let told = -Infinity;
    return (work) => {
      if (performance.now() - told >= TELL_EVERY_MS) {
        told = performance.now();
        this.#tell({ work: 'call', rows: rowsIn(image.info.tables) });
      }
      return work();
    };
  }
}
