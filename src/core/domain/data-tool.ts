import { RehearsalError, within } from '../problem.ts';
import type { Tool } from './domain.ts';
import type { Runner } from './script/runner.ts';
import type { ToolSource } from './source.ts';
import { sqlTool } from './sql-tool.ts';

/** A tool made of data: SQL, a canned result or a script. `at` is where it stands in its domain. */
export function dataTool(source: ToolSource, at: (string | number)[] = []): Tool {
  const { name, description, parameters, side, terminal, script, writes } = source;
  if (script === undefined) return sqlTool(source, at);
  let runner: Runner;
  return {
    name,
    description,
    parameters,
    ...(side && { side }),
    ...(terminal && { terminal }),
    async load() {
      try {
        runner = await (await import('./script/runner.ts')).loadRunner(script, writes);
      } catch (error) {
        throw new RehearsalError({ code: 'sandbox_missing', detail: String(error) });
      }
    },
    inspect: (sql, tables) => within([...at, 'script'], () => runner.inspect(sql, tables)),
    run: (args, context) => runner.run(args, context),
  };
}
