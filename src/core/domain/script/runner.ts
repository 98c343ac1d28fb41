import type { Tool } from '../domain.ts';
import { answersFor } from './requests.ts';
import { createSandbox, type Sandbox } from './sandbox.ts';

export type Runner = Required<Pick<Tool, 'run' | 'inspect'>>;

const WRITING_SQL = /\b(?:(?:INSERT|REPLACE)\b[^]{1,40}?INTO|UPDATE\b[^]{1,200}?SET|DELETE\b[^]{1,40}?FROM)\b/i;

let shared: Promise<Sandbox> | undefined;

/** What runs one script. All scripts of a thread share one sandbox, since it keeps nothing between calls. */
export async function loadRunner(script: string, writes = WRITING_SQL.test(script)): Promise<Runner> {
  shared ??= createSandbox();
  shared.catch(() => (shared = undefined));
  const sandbox = await shared;
  let answerIn: ReturnType<typeof answersFor>;
  return {
    inspect(sql, tables) {
      sandbox.check(script, String(sql.rows('SELECT :now AS now')[0]!.now));
      answerIn = answersFor(script, { writes }, tables);
      return { writes };
    },
    run: (args, context) => sandbox.call(script, context.now, args, answerIn(context)),
  };
}
