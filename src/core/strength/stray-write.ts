import { argumentSchemas, requiredArguments } from '../domain/arguments.ts';
import { executeCall } from '../world/execute-call.ts';
import type { ToolInfo } from '../domain/domain.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Guard } from '../run/played-call.ts';
import { diffStates } from '../database/delta.ts';
import type { Image } from '../world/image.ts';
import { World } from '../world/world.ts';
import { callOf, type Action } from '../scenario/scenario.ts';

const ROWS_TRIED = 12;
const WRITES_KEPT = 4;
const found = new WeakMap<Image, Action[]>();

/** The first keys of the table that an argument such as `order_id` seems to name. */
function keysFor(image: Image, argument: string): string[] {
  const stem = argument.replace(/_?(id|no|number)$/i, '').toLowerCase();
  const table =
    image.stateTables.find(({ name }) => stem !== '' && name.toLowerCase().startsWith(stem) && stem !== argument) ??
    image.stateTables.find(({ key }) => key.length === 1 && key[0] === argument);
  const rows = image.state.seeded.get(table?.name ?? '');
  return [...(rows?.keys() ?? [])].slice(0, ROWS_TRIED);
}

function guessArguments(image: Image, tool: ToolInfo): JsonObject[] {
  const guesses = requiredArguments(tool).map((name): [string, Json[]] => {
    const { type, enum: options } = argumentSchemas(tool)[name] ?? {};
    const isNumber = type === 'number' || type === 'integer';
    const keys = keysFor(image, name).map((key) => (isNumber ? Number(key) : key));
    if (Array.isArray(options)) return [name, options];
    return [name, keys.length > 0 ? keys : [isNumber ? 1 : type === 'boolean' ? true : 'x']];
  });
  return Array.from({ length: ROWS_TRIED }, (_, attempt) =>
    Object.fromEntries(guesses.map(([name, values]) => [name, values[attempt % values.length] ?? null])),
  );
}

/** A few calls that change hashed state, found by trying the domain's own tools on its own rows. */
export function strayWrites(image: Image, guard: Guard): Action[] {
  if (found.has(image)) return found.get(image)!;
  const world = new World(image);
  const writes: Action[] = [];
  const scope = image.scope();
  for (const tool of image.info.tools.filter(({ writes, terminal }) => writes && !terminal)) {
    for (const args of guessArguments(image, tool)) {
      if (writes.length >= WRITES_KEPT) break;
      const before = world.state;
      guard(() => executeCall(world, callOf({ tool: tool.name, args })));
      if (diffStates(before, world.state).some(({ path }) => scope.includesPath(path)))
        writes.push({ tool: tool.name, args });
    }
  }
  world.close();
  found.set(image, writes);
  return writes;
}
