import type { Json, JsonObject } from '../json.ts';
import type { Localized } from '../lang.ts';
import type { Marker } from '../run/events.ts';
import type { ScorerName } from '../scorers/score.ts';
import type { DomainSource } from './source.ts';

export type Row = JsonObject;

/** A connection. Parameters are bound by name: `:order_id` takes `params.order_id`, or NULL. */
export interface Sql {
  rows(statement: string, params?: JsonObject, limit?: number): Row[];
  run(statement: string, params?: JsonObject): void;
  /** Runs any number of statements, as a schema or a seed has them. */
  script(statements: string): void;
}

/** The snapshot's rows, already parsed. They are shared between runs: copy one before changing it. */
export interface StateReader {
  row(table: string, key: string): Json | undefined;
  /** In the order in which they were stored. */
  rows(table: string): Iterable<[key: string, row: Json]>;
}

export interface ToolContext {
  /** The run's own database, inside the call's transaction. */
  readonly sql: Sql;
  /** The state as the call found it. */
  readonly state: StateReader;
}

/** What an agent is told about a tool. */
export interface ToolInfo {
  name: string;
  description: string;
  /** A JSON Schema for the arguments. */
  parameters: JsonObject;
  /** A successful call hands the conversation over. */
  terminal?: boolean;
  /** It can change the state. */
  writes?: boolean;
}

export interface Tool extends ToolInfo {
  /** A string is given to the agent as it is, anything else as JSON. Throw a `ToolRefusal` to refuse. */
  run(args: JsonObject, context: ToolContext): Json;
  /** Called once on the seeded database, to refuse a faulty tool early and to learn whether it writes. */
  inspect?(sql: Sql, tables: readonly TableInfo[]): { writes: boolean };
}

export class ToolRefusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** How a domain's runs are read and judged. Each setting is read in one place. */
export interface DomainRules {
  /** Whether text sent beside a tool call reaches the customer. */
  textBesideCalls: 'reply' | 'unheard';
  /** `plain`: both sides are normalised and numbers stand alone. `substring`: lower-cased, commas dropped. */
  outputs: 'plain' | 'substring';
  markers: readonly Marker[];
  /** Whether the agent still answers after a marker or a terminal call. */
  closing: 'answer' | 'at-once';
  /** Whether a terminal call that was refused ends the run too. */
  terminal: 'if-it-succeeds' | 'always';
  /** What an agent's turn with no text and no call does. */
  silentTurn: 'DEAD' | 'passes';
  /** The end of a log that simply stops. */
  unfinishedLog: 'ENDED' | 'EXHAUSTED';
  /** The default for a scenario's `maxTurns`. */
  maxTurns: number;
  /** Agent messages allowed in a live run, in each turn or in all. */
  agentMessages: { limit: number; per: 'turn' | 'run' };
  failingReference: 'error' | 'warning';
  /** `schema`: validated, unknown ones ignored. `names`: a missing or unknown one is refused, values are unchecked. */
  arguments: 'schema' | 'names';
  /** How a refusal is written for the agent: `{"error", "message"}`, or text that starts with `Error:`. */
  errors: 'json' | 'text';
  /** What it means when a log shows success for a call that this world refuses. */
  foreignLog: 'error' | 'shown';
  /** `recorded`: there is no database, every tool exists, and results are taken from the log. */
  results: 'replayed' | 'recorded';
  /** The scorers that decide the verdict. The others are advice. */
  deciders: readonly ScorerName[];
  /** Whether the trajectory is compared with the reference's writes when a scenario expects none. */
  trajectoryFromReference: boolean;
}

export const DEFAULT_RULES: DomainRules = {
  textBesideCalls: 'reply',
  outputs: 'plain',
  markers: ['STOP', 'TRANSFER', 'OUT-OF-SCOPE'],
  closing: 'answer',
  terminal: 'if-it-succeeds',
  silentTurn: 'DEAD',
  unfinishedLog: 'ENDED',
  maxTurns: 8,
  agentMessages: { limit: 20, per: 'turn' },
  failingReference: 'error',
  arguments: 'schema',
  errors: 'json',
  foreignLog: 'error',
  results: 'replayed',
  deciders: [
    'trajectory_match',
    'tool_call_match',
    'db_state_delta',
    'includes',
    'reward',
    'session_completion',
    'role_adherence',
  ],
  trajectoryFromReference: false,
};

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

/** A table that is state. With `document`, a row's value is the parsed JSON of that column. */
export type StateTable = string | { table: string; document: string };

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
  rules: DomainRules;
}

export interface Domain extends DomainFacts {
  snapshot: StateTable[];
  tools: Tool[];
  /** A SQLite file to start from, in place of an empty database. */
  database?: Uint8Array;
  /** Creates and fills the tables. */
  populate(sql: Sql): void;
  /** A test has checked its tools and its rows, so each start need not. */
  trusted?: boolean;
  /** A query for a few rows worth trying in free chat. */
  samples?: string;
}

export interface TableInfo {
  name: string;
  columns: string[];
  /** The primary key's columns, or `rowid`. */
  key: string[];
  /** Whether it is part of the snapshot. */
  state: boolean;
  document?: string;
  rowCount: number;
}

/** A loaded domain as plain data, which can cross to another thread. */
export interface DomainInfo extends DomainFacts {
  tools: ToolInfo[];
  tables: TableInfo[];
  samples: Row[];
}

/** A built-in domain's name, such as `shop` or `shop@1`, or the content of a user's own. */
export type DomainRef = string | DomainSource;

export function writesState({ tools }: DomainInfo, { tool }: { tool: string }): boolean {
  return tools.some((known) => known.writes && known.name === tool);
}
