import { diffValues } from '../database/delta.ts';
import { parseArguments } from '../domain/arguments.ts';
import type { Call, Fault } from '../domain/call.ts';
import type { Side } from '../domain/sides.ts';
import { jsonEqual, tryParseJson, type JsonObject } from '../json.ts';
import { executeCall, isErrorResult, type CallResult } from '../world/execute-call.ts';
import type { World } from '../world/world.ts';
import type { Queried } from './check-queries.ts';

export interface CallPlace {
  event: number;
  call: number;
}

/** Wraps each piece of SQL work, so that whoever supervises the thread can stop one that never ends. */
export type Guard = <Result>(work: () => Result, place?: CallPlace) => Result;
export const unguarded: Guard = (work) => work();

/** What a call did, as it is shown. */
export interface Outcome {
  result: string;
  error?: string;
  /** The scenario made it fail, before or after it took effect. */
  fault?: Fault['when'];
  changedRows: number;
  /** The log recorded another result. */
  mismatch?: boolean;
  /** The log shows it succeeding, and this world refused it. */
  foreign?: boolean;
}

export interface PlayedCall extends CallPlace, CallResult, Outcome {
  /** Who made it. */
  side: Side;
  tool: string;
  /** Empty when they could not be read. */
  args: JsonObject;
  /** The result in the log that it was imported from. */
  recorded?: string;
  /** What the queries of the policy's checks found at it. */
  queried?: Queried[];
  /** A sub-agent's calls, which have this call's place. Where tools are replayed, this call stands for them. */
  nested?: PlayedCall[];
  /** For a sub-agent's call: which of them it is, from 1. */
  nth?: number;
}

/** Orders calls in time. Those of one message are made at once, and a sub-agent's follow one another. */
export const momentOf = ({ event, nth = 0 }: PlayedCall): number => event + nth / (nth + 1);

function compareWithLog({ result, error, fault }: CallResult, recorded: string | undefined): Partial<Outcome> {
  if (recorded === undefined || recorded === result) return {};
  if (error) return isErrorResult(recorded) ? {} : { mismatch: true, ...(!fault && { foreign: true }) };
  const asValue = (given: string): ReturnType<typeof tryParseJson> => {
    // Python writes a whole float as `2.0`, also within a sentence.
    const text = given.replace(/(?<=\d)\.0(?!\d)/g, '');
    return tryParseJson(text) ?? text;
  };
  return jsonEqual(asValue(recorded), asValue(result)) ? {} : { mismatch: true };
}

export function playCall(world: World, call: Call, place: CallPlace, side: Side, fault?: Fault): PlayedCall {
  const executed = executeCall(world, call, side, fault);
  const nested = world.image.domain.conventions.results === 'recorded' ? call.nested : undefined;
  return {
    event: place.event,
    call: place.call,
    nested: nested?.map((inner, index) => ({ ...playCall(world, inner, place, side), nth: index + 1 })),
    side,
    tool: call.tool,
    recorded: call.recorded,
    args: parseArguments(call.args) ?? {},
    changedRows: executed.changes.length,
    // Last, since V8 is slow to add fields after a spread.
    ...executed,
    ...compareWithLog(executed, call.recorded),
  };
}

const pathsByChanges = new WeakMap<CallResult['changes'], string[][]>();

/** The paths that a call changed. Only a finding needs them, and the mutants of a reference share most calls. */
export function pathsOf({ changes }: CallResult): string[][] {
  if (!pathsByChanges.has(changes)) {
    const differences = changes.flatMap(({ table, key, before, value }) => diffValues(before, value, [table, key]));
    pathsByChanges.set(
      changes,
      differences.map(({ path }) => path),
    );
  }
  return pathsByChanges.get(changes)!;
}

export function outcomeOf({ result, error, fault, changedRows, mismatch, foreign }: PlayedCall): Outcome {
  return { result, error, fault, changedRows, mismatch, foreign };
}
