import { Validator, type Schema } from '@cfworker/json-schema';
import { descend } from '../database/path.ts';
import type { RowWrite } from '../database/state.ts';
import { argumentNames, parseArguments, requiredArguments, type Signature } from '../domain/arguments.ts';
import type { Call, Fault } from '../domain/call.ts';
import type { Conventions } from '../domain/conventions.ts';
import { ScriptStopped, ToolRefusal, type Tool } from '../domain/domain.ts';
import { OTHER_SIDE, type Side } from '../domain/sides.ts';
import { isObject, nestsDeeperThan, own, tryParseJson, type Json, type JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { RehearsalError, type Problem } from '../problem.ts';
import type { World } from './world.ts';

export interface CallResult {
  /** What the agent is told. */
  result: string;
  /** The refusal's code, if the call failed. */
  error?: string;
  /** The error is one of the scenario's faults. After an `after` one, the changes stand. */
  fault?: Fault['when'];
  terminal?: boolean;
  /** The limit that a script passed. The run ends with it. */
  stopped?: Problem;
  changes: RowWrite[];
}

/** Picks a refusal's words. */
type Say = (en: string, zh: string) => string;

/** Only a domain that describes its tools by language refuses in Chinese, so an older one's runs read as they did. */
const sayingOf =
  ({ lang, image }: World): Say =>
  (en, zh) =>
    lang === 'zh' && image.domain.tools.some(({ description }) => isObject(description)) ? zh : en;

const validators = new WeakMap<Tool, Validator>();

function checkBySchema(tool: Tool, args: JsonObject, say: Say): JsonObject {
  const required = requiredArguments(tool);
  const named = argumentNames(tool).flatMap((name): [string, Json][] => {
    const value = own(args, name);
    return value === undefined || (value === null && !required.includes(name)) ? [] : [[name, value]];
  });
  const kept: JsonObject = Object.fromEntries(named);
  let validator = validators.get(tool);
  // The validator writes notes into the schema that it is given.
  if (!validator)
    validators.set(tool, (validator = new Validator(structuredClone(tool.parameters) as Schema, '2020-12')));
  const fault = validator.validate(Object.assign(Object.create(null), kept)).errors.at(-1);
  if (!fault) return kept;
  const place = fault.instanceLocation.slice(2);
  const rule = descend(tool.parameters, decodeURI(fault.keywordLocation).split('/').slice(1));
  const zh = `参数${place && ` ${place} `}不符合要求：${JSON.stringify({ [fault.keyword]: rule ?? true })}`;
  throw new ToolRefusal('invalid_arguments', say(`${place && `${place}: `}${fault.error}`, zh));
}

export function checkByNames(tool: Signature, args: JsonObject): JsonObject {
  const missing = requiredArguments(tool).find((name) => !Object.hasOwn(args, name));
  if (missing) throw new ToolRefusal('invalid_arguments', `The argument ${missing} is missing.`);
  const unknown = Object.keys(args).find((name) => !argumentNames(tool).includes(name));
  if (unknown !== undefined) throw new ToolRefusal('invalid_arguments', `There is no argument ${unknown}.`);
  return args;
}

function readArguments(tool: Tool, text: string, conventions: Conventions, say: Say): JsonObject {
  const args = parseArguments(text);
  if (args) return (conventions.arguments === 'schema' ? checkBySchema : checkByNames)(tool, args, say);
  const value = tryParseJson(text);
  if (value === undefined)
    throw new ToolRefusal('invalid_json', say('The arguments are not valid JSON.', '参数不是有效的 JSON。'));
  if (isObject(value) && nestsDeeperThan(value, LIMITS.jsonDepth)) {
    throw new ToolRefusal(
      'invalid_json',
      say(`The arguments are nested more than ${LIMITS.jsonDepth} deep.`, `参数嵌套超过 ${LIMITS.jsonDepth} 层。`),
    );
  }
  throw new ToolRefusal('invalid_arguments', say('The arguments must be a JSON object.', '参数必须是 JSON 对象。'));
}

function refused(error: unknown, conventions: Conventions): CallResult {
  let [code, message] = ['tool_error', error instanceof Error ? error.message : String(error)];
  if (error instanceof ToolRefusal) code = error.code;
  if (error instanceof RehearsalError) {
    const { problem } = error;
    code = error instanceof ScriptStopped || problem.code === 'script_error' ? problem.code : 'sql_error';
    if (problem.code === code) message = problem.detail ?? 'The script passed a limit, and was stopped.';
    if (code === 'script_error' && problem.line) message += ` (line ${problem.line})`;
  }
  const result = conventions.errors === 'json' ? JSON.stringify({ error: code, message }) : `Error: ${message}`;
  return { result, error: code, changes: [] };
}

/** Whether a logged result tells of a failure: JSON whose `error` holds something, or text that starts with "Error". */
export function isErrorResult(result: string): boolean {
  const value = tryParseJson(result);
  if (!isObject(value)) return /^\s*"?error(?!s)/i.test(result);
  const { error } = value;
  return typeof error === 'object' && error ? Object.keys(error).length > 0 : !!error;
}

/** The tool of that name, if the caller has it. With no caller it is the scenario's `prepare`, which has every tool. */
function toolFor(world: World, name: string, caller: Side | undefined, say: Say): Tool {
  const { tools, routines = [] } = world.image.domain;
  const tool = (caller ? tools : [...tools, ...routines]).find((candidate) => candidate.name === name);
  if (!tool) throw new ToolRefusal('unknown_tool', say(`There is no tool named ${name}.`, `没有名为 ${name} 的工具。`));
  const { side = 'agent' } = tool;
  if (!caller || side === caller) return tool;
  const owner = side === 'agent' ? '客服' : '顾客';
  throw new ToolRefusal(OTHER_SIDE, say(`Only the ${side} can use ${name}.`, `只有${owner}能使用 ${name}。`));
}

/** Runs one call. A refusal changes nothing, and is an answer for the agent and not an exception. */
export function executeCall(world: World, call: Call, caller?: Side, fault?: Fault): CallResult {
  const { conventions, afterCall } = world.image.domain;
  if (conventions.results === 'recorded') {
    const result = call.recorded ?? '';
    return { result, changes: [], ...(isErrorResult(result) && { error: 'recorded_error' }) };
  }
  if (fault) {
    const { error, message, when = 'before' } = fault;
    const executed = when === 'after' ? executeCall(world, call, caller) : undefined;
    if (executed?.stopped) return executed;
    const changes = executed?.changes ?? [];
    return { ...refused(new ToolRefusal(error, message), conventions), changes, fault: when };
  }
  const say = sayingOf(world);
  let found: Tool | undefined;
  try {
    const tool = (found = toolFor(world, call.tool, caller, say));
    const args = readArguments(tool, call.args, conventions, say);
    const { value, changes } = world.transact((context) => tool.run(args, context), afterCall);
    const result = typeof value === 'string' ? value : JSON.stringify(value ?? null);
    return { result, changes, ...(tool.terminal && { terminal: true }) };
  } catch (error) {
    return {
      ...refused(error, conventions),
      ...(error instanceof ScriptStopped && { stopped: { ...error.problem, name: call.tool } }),
      ...(found?.terminal && conventions.terminal === 'always' && { terminal: true }),
    };
  }
}
