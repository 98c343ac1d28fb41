import { Cache } from '../cache.ts';
import { withRealParameters } from '../database/real-parameters.ts';
import type { Row } from '../database/types.ts';
import { numberArguments, parseArguments } from '../domain/arguments.ts';
import type { Call } from '../domain/call.ts';
import { inspectQueries } from '../domain/check-problems.ts';
import { checksFor, hasQuery, needsCustomer, type QueryCheck } from '../domain/checks.ts';
import { canonicalJson, type JsonObject } from '../json.ts';
import { toProblem, type Problem } from '../problem.ts';
import type { Stage } from '../scenario/scenario.ts';
import type { Image } from '../world/image.ts';
import type { World } from '../world/world.ts';
import { openWorld } from './open-world.ts';
import { unguarded } from './played-call.ts';

/** The row that breaks a check at a call, or why its query failed there. */
export interface Queried {
  id: string;
  row?: Row;
  problem?: Problem;
}

/** What state checks return at the start, which all runs with one setup share. */
const startingRows = new WeakMap<Image, Cache<Set<string>>>();
const withReals = new Cache<string>(200);

/** Runs the queries of a run's checks around its calls, since only then is the database as they must see it. */
export class CheckQueries {
  /** By check, the rows that it returned after the last write. Each breaks it once. */
  standing = new Map<string, Set<string>>();
  private readonly world: World;
  private readonly start: Stage;
  private readonly checks: QueryCheck[];

  /** It compiles the scenario's own queries, so it is SQL work, as its methods are. */
  constructor(world: World, stage: Stage) {
    const { info } = world.image;
    this.world = world;
    this.start = { setup: stage.setup, prepare: stage.prepare };
    this.checks = checksFor(info, stage).filter(hasQuery);
    if (stage.checks?.some(hasQuery)) inspectQueries(stage.checks, world.database, info);
  }

  before({ tool, args }: Call, customer: string | undefined): Queried[] {
    return this.ask(
      (check) => check.kind === 'call' && check.tools.includes(tool),
      customer,
      ({ query }, given) =>
        this.world.database.rows(this.asForTool(query, tool), { ...parseArguments(args), ...given }, 1)[0],
    );
  }

  afterWrite(customer: string | undefined): Queried[] {
    return this.ask(
      (check) => check.kind === 'state',
      customer,
      ({ id, query }, given) => {
        const rows = this.world.database.rows(query, given);
        const earlier = this.standing.get(id);
        this.standing.set(id, new Set(rows.map(canonicalJson)));
        const fresh = rows.filter((row) => !earlier?.has(canonicalJson(row)));
        const atStart = fresh.length > 0 ? this.rowsAtStart(query, given) : undefined;
        return fresh.find((row) => !atStart!.has(canonicalJson(row)));
      },
    );
  }

  /** A check calculates with a call's numbers as its tool does. */
  private asForTool(query: string, name: string): string {
    const tool = this.world.image.info.tools.find((each) => each.name === name);
    const numbers = tool ? numberArguments(tool) : [];
    return withReals.get(`${numbers} ${query}`, () => withRealParameters(query, numbers));
  }

  private ask(
    applies: (check: QueryCheck) => boolean,
    customer: string | undefined,
    find: (check: QueryCheck, given: JsonObject) => Row | undefined,
  ): Queried[] {
    const given: JsonObject = customer === undefined ? {} : { customer };
    return this.checks.flatMap((check): Queried[] => {
      if (!applies(check) || (customer === undefined && needsCustomer(check))) return [];
      try {
        const row = find(check, given);
        return row ? [{ id: check.id, row: { ...given, ...row } }] : [];
      } catch (error) {
        return [{ id: check.id, problem: { ...toProblem(error), field: ['checks', check.id, 'query'] } }];
      }
    });
  }

  private rowsAtStart(query: string, given: JsonObject): Set<string> {
    const { image } = this.world;
    if (!startingRows.has(image)) startingRows.set(image, new Cache(200));
    return startingRows.get(image)!.get(JSON.stringify([query, given, this.start]), () => {
      const start = openWorld(image, this.start, unguarded);
      try {
        return new Set(start.database.rows(query, given).map(canonicalJson));
      } finally {
        start.close();
      }
    });
  }
}
