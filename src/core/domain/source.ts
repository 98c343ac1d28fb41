import type { StateTable } from '../database/types.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Localized } from '../lang.ts';
import type { PolicyCheck } from './checks.ts';
import type { JudgeBrief, Persona, Status } from './domain.ts';
import type { Side } from './sides.ts';

export interface SqlToolSource {
  name: string;
  description: Localized;
  parameters: JsonObject;
  side?: Side;
  /** Each `require` must return a row, or the call is refused with `error`. */
  guards?: { require: string; error: string; message?: Localized }[];
  write?: string[];
  /** A query whose first row is the result; with `many`, all its rows. It can read the run's language as `:lang`. */
  result?: string;
  many?: boolean;
  /** A canned result, in place of `result`. */
  returns?: Json;
  terminal?: boolean;
}

/** A tool made of data. With a `script` it has none of the keys that hold SQL, and no `returns`. */
export interface ToolSource extends SqlToolSource {
  /** The text of a JavaScript function, `(args, { sql, state, refuse, now }) => result`. */
  script?: string;
  /** Whether the script can change the state. By default, whether its text holds SQL that writes. */
  writes?: boolean;
}

/** The content of `domain.json`. */
export interface DomainManifest {
  id: string;
  version: number;
  title?: Localized;
  now: string;
  snapshot: StateTable[];
  hashIgnore?: string[];
  tools: ToolSource[];
  judge?: JudgeBrief;
  checks?: PolicyCheck[];
  status?: Status;
  samples?: string;
}

/** A domain made of data, in one object: the manifest and the files that lie beside it. */
export interface DomainSource extends DomainManifest {
  schema?: string;
  seed?: string;
  /** A SQLite file in base64, opened before the schema and the seed run. */
  database?: string;
  policy?: Localized;
  personas?: Persona[];
  /** The tools that a program gave it as functions. Only that program can replay its runs. */
  functionTools?: string[];
}
