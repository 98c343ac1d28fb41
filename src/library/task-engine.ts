import type { Tool } from '../core/domain/domain.ts';
import type { SqlToolSource } from '../core/domain/source.ts';
import { sqlTool } from '../core/domain/sql-tool.ts';
import { Engine } from '../core/engine/engine.ts';
import { inProcess } from '../core/engine/serve.ts';
import { RehearsalError } from '../core/problem.ts';
import { domainFinder } from '../domains/find.ts';
import { shopSource } from '../domains/shop/source.ts';
import { threadEngine } from './engine.ts';
import { tauFolder } from './tau-folder.ts';

/** A thread where there is one to be had. Tools of the caller's own cannot cross to it, so those run in-process. */
export function engineFor(tools: (SqlToolSource | Tool)[] | undefined, tauData?: string): Engine {
  const waiting = tools?.find((tool) => 'run' in tool && tool.run.constructor.name === 'AsyncFunction');
  if (waiting) throw new RehearsalError({ code: 'async_tool', name: waiting.name });
  const areShops = tools?.length === shopSource.tools.length && shopSource.tools.every((tool) => tools.includes(tool));
  const replacing = areShops ? undefined : tools;
  if (!replacing && globalThis.process?.getBuiltinModule !== undefined) return threadEngine(tauData);
  const find = domainFinder(tauFolder(tauData));
  return new Engine(
    inProcess(async (ref) => {
      const domain = await find(ref);
      return {
        ...domain,
        trusted: domain.trusted && !replacing,
        tools: replacing?.map((tool) => ('run' in tool ? tool : sqlTool(tool))) ?? domain.tools,
      };
    }),
  );
}
