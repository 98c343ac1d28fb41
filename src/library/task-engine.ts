import { dataTool } from '../core/domain/data-tool.ts';
import { splitFunctionTools } from '../core/domain/ref.ts';
import { Engine } from '../core/engine/engine.ts';
import { inProcess } from '../core/engine/serve.ts';
import { RehearsalError } from '../core/problem.ts';
import { domainFinder } from '../domains/find.ts';
import { threadEngine } from './engine.ts';
import { replacing, retooled, type Tools } from './task-tools.ts';
import { tauFolder } from './tau-folder.ts';

/** A thread where there is one to be had. Tools of the caller's own cannot cross to it, so those run in-process. */
export function engineFor(given: Tools | undefined, tauData?: string): Engine {
  const tools = replacing(given);
  const waiting = tools?.find((tool) => 'run' in tool && tool.run.constructor.name === 'AsyncFunction');
  if (waiting) throw new RehearsalError({ code: 'async_tool', name: waiting.name });
  if (!tools && globalThis.process?.getBuiltinModule !== undefined) return threadEngine({ tauData });
  const find = domainFinder(tauFolder(tauData));
  if (!tools) return new Engine(inProcess(find));
  return new Engine(
    inProcess(async (ref) => {
      const base = await find(splitFunctionTools(ref).base);
      const made = tools.map((tool) => ('run' in tool ? tool : dataTool(tool)));
      return { ...retooled(base, made), toolSql: undefined };
    }),
  );
}
