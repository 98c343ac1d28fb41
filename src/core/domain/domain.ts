import type { Row, Sql, StateReader, StateTable, TableInfo } from '../database/types.ts';
import type { Json, JsonObject } from '../json.ts';
import type { PolicyCheck } from './checks.ts';
import type { Lang, Localized } from '../lang.ts';
import { RehearsalError } from '../problem.ts';
import type { Conventions } from './conventions.ts';
import type { Side } from './sides.ts';
import type { DomainSource } from './source.ts';

export interface ToolContext {
  /** The run's own database, inside the call's transaction. */
  readonly sql: Sql;
  /** The state as the call found it. */
  readonly state: StateReader;
  /** The run's language. It is for the result alone: what a tool writes must not depend on it. */
  readonly lang: Lang;
  /** What the domain's clock reads, in ISO 8601. */
  readonly now: string;
  /** As on the run. */
  readonly oldArithmetic?: boolean;
}

/** A tool as its domain describes it, in every language. */
export interface ToolInfo {
  name: string;
  description: Localized;
  /** A JSON Schema for the arguments. Each `description` in it may be `{en, zh}`. */
  parameters: JsonObject;
  /** Who can call it. By default the agent. */
  side?: Side;
  /** A successful call hands the conversation over. */
  terminal?: boolean;
  /** It can change the state. */
  writes?: boolean;
}

/** What an agent is told about a tool, in the run's language. */
export interface ToolSpec extends ToolInfo {
  description: string;
}

export interface Tool extends ToolInfo {
  /** A string is given to the agent as it is, anything else as JSON. Throw a `ToolRefusal` to refuse. */
  run(args: JsonObject, context: ToolContext): Json;
  /** Awaited before anything else, to fetch what the tool needs. */
  load?(): Promise<void>;
  /** Called once on the seeded database, to refuse a faulty tool early and to learn whether it writes. */
  inspect?(sql: Sql, tables: readonly TableInfo[]): { writes: boolean };
}

/** A question about the state, which a scenario's `assertions` ask at its end. */
export interface Assertion extends Pick<ToolInfo, 'name' | 'parameters'> {
  /** What it asserts, as in "mobile data works". */
  describe(args: JsonObject): Localized;
  holds(args: JsonObject, state: StateReader): boolean;
}

/** Read tools with no arguments, whose results are on show at every step. */
export interface Status {
  title: Localized;
  tools: string[];
}

export class ToolRefusal extends Error {
  readonly code: string;

  constructor(code: string, message = code.replaceAll('_', ' ')) {
    super(message);
    this.code = code;
  }
}

/** A script passed one of its limits, which ends the run. */
export class ScriptStopped extends RehearsalError {}

export interface Persona {
  id: string;
  name: Localized;
  /** How this customer behaves, addressed to the simulator. */
  description: Localized;
}

/** What the judge holds the agent to. */
export interface JudgeBrief {
  role: Localized;
  breaches: Localized[];
}

interface DomainFacts {
  id: string;
  version: number;
  title?: Localized;
  /** What SQLite's clock reads, in ISO 8601. */
  now: string;
  hashIgnore: string[];
  /** The agent's system prompt. */
  policy: Localized;
  personas: Persona[];
  judge?: JudgeBrief;
  checks?: PolicyCheck[];
  status?: Status;
  conventions: Conventions;
}

export interface Domain extends DomainFacts {
  snapshot: StateTable[];
  tools: Tool[];
  /** Tools that no player has. Only a scenario's `prepare` calls them. */
  routines?: Tool[];
  assertions?: Assertion[];
  /** Runs after each successful call, on the state that it left. Its changes count as the call's. */
  afterCall?(context: ToolContext): void;
  /** A text that holds whatever SQL its tools choose themselves. Absent for a program's functions, whose SQL is not known. */
  toolSql?: string;
  /** A SQLite file to start from, in place of an empty database. */
  database?: Uint8Array;
  /** Creates and fills the tables. */
  populate(sql: Sql): void;
  /** A query for a few rows worth trying in free chat. */
  samples?: string;
}

/** A loaded domain as plain data, which can cross to another thread. */
export interface DomainInfo extends DomainFacts {
  tools: ToolInfo[];
  routines?: ToolInfo[];
  assertions?: Pick<Assertion, 'name' | 'parameters'>[];
  tables: TableInfo[];
  samples: Row[];
}

/** A built-in domain's name, such as `shop` or `shop@2`, or the content of a user's own. */
export type DomainRef = string | DomainSource;

/** The same domain, once its tools have what they need. */
export async function withToolsLoaded(domain: Domain): Promise<Domain> {
  await Promise.all(domain.tools.map((tool) => tool.load?.()));
  return domain;
}

export function writesState({ tools }: DomainInfo, { tool }: { tool: string }): boolean {
  return tools.some((known) => known.writes && known.name === tool);
}
