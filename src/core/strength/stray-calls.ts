import { argumentSchemas, requiredArguments } from '../domain/arguments.ts';
import { toolsOf } from '../domain/sides.ts';
import { executeCall } from '../world/execute-call.ts';
import type { ToolInfo } from '../domain/domain.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Guard } from '../run/played-call.ts';
import { diffStates } from '../database/delta.ts';
import type { Image } from '../world/image.ts';
import { World } from '../world/world.ts';
import { callOf, type Action } from '../scenario/scenario.ts';

/** A call that succeeds on the seeded rows. `keys` are its arguments that name a row. */
export interface StrayCall {
  action: Action;
  keys: Json[];
  result: string;
}

interface StrayCalls {
  /** Those that change hashed state. */
  writes: StrayCall[];
  lookups: StrayCall[];
}

const ROWS_TRIED = 12;
const KEPT_OF_A_TOOL = 6;
const found = new WeakMap<Image, StrayCalls>();

/** The rows of the table that an argument such as `order_id` or `invoice` seems to name. */
export function rowsNamedBy(image: Image, argument: string): ReadonlyMap<string, Json> | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');
  const stem = plain(argument).replace(/(id|no|number)$/, '');
  const { stateTables } = image;
  const table =
    stateTables.find(({ name }) => [stem, `${stem}s`].includes(plain(name))) ??
    stateTables.find(({ name }) => stem !== '' && stem !== plain(argument) && plain(name).startsWith(stem)) ??
    stateTables.find(({ key }) => key.length === 1 && key[0] === argument);
  return table && image.state.seeded.get(table.name);
}

function guessCalls(image: Image, tool: ToolInfo): Omit<StrayCall, 'result'>[] {
  const guesses = requiredArguments(tool).map((name): { name: string; values: Json[]; isKey?: boolean } => {
    const { type, enum: options } = argumentSchemas(tool)[name] ?? {};
    if (Array.isArray(options)) return { name, values: options };
    const isNumber = type === 'number' || type === 'integer';
    const keys = [...(rowsNamedBy(image, name)?.keys() ?? [])].slice(0, ROWS_TRIED);
    if (keys.length > 0) return { name, values: isNumber ? keys.map(Number) : keys, isKey: true };
    return { name, values: [isNumber ? 1 : type === 'boolean' ? true : 'x'] };
  });
  const attempts = Math.min(ROWS_TRIED, Math.max(1, ...guesses.map(({ values }) => values.length)));
  return Array.from({ length: attempts }, (_, attempt) => {
    const args: JsonObject = Object.fromEntries(
      guesses.map(({ name, values }) => [name, values[attempt % values.length] ?? null]),
    );
    return {
      action: { tool: tool.name, args },
      keys: guesses.flatMap(({ name, isKey }) => (isKey ? [args[name]!] : [])),
    };
  });
}

/** A few calls of each tool, found by trying the domain's own tools on its own rows. */
export function strayCalls(image: Image, guard: Guard): StrayCalls {
  if (found.has(image)) return found.get(image)!;
  const world = new World(image, image.pool);
  const scope = image.scope();
  const tried = (tool: ToolInfo): StrayCall[] => {
    const kept: StrayCall[] = [];
    for (const guess of guessCalls(image, tool)) {
      if (kept.length >= KEPT_OF_A_TOOL) break;
      if (!tool.writes && guess.keys.length === 0) break;
      const before = world.state;
      const { result, error } = guard(() => executeCall(world, callOf(guess.action)));
      const works = tool.writes ? diffStates(before, world.state).some(({ path }) => scope.includesPath(path)) : !error;
      if (works) kept.push({ ...guess, result });
    }
    return kept;
  };
  const tools = toolsOf(image.info, 'agent').filter(({ terminal }) => !terminal);
  const lookups = tools.filter(({ writes }) => !writes).flatMap(tried);
  const calls = { lookups, writes: tools.filter(({ writes }) => writes).flatMap(tried) };
  world.close();
  found.set(image, calls);
  return calls;
}
