import type { Run } from '../core/run/events.ts';
import { cliMessages } from '../messages/cli.ts';
import { outputTaken, say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

/**
 * The runs of some files, in batches as they are read, none of them empty. Bad records are reported, and the good ones
 * still load. With `vetsPipe`, a pipe too gives no run until it is known to be readable as a whole.
 */
export async function* readRuns(workspace: Workspace, files: string[], vetsPipe = false): AsyncGenerator<Run[]> {
  const { domain } = workspace;
  const { scenario, lang } = workspace.options;
  let unnamed = 0;
  workspace.willRead(files);
  for (const file of files) {
    let isBarren = true;
    for await (const imported of workspace.importInBatches(file, vetsPipe)) {
      workspace.complain(imported.problems);
      isBarren &&= imported.runs.length + imported.problems.length === 0;
      unnamed += imported.unnamed.length;
      const runs = domain ? imported.runs.map((run) => ({ ...run, domain })) : imported.runs;
      const usable = await workspace.withUsableDomain(runs, (run) => run.domain);
      if (usable.length > 0) yield usable;
      await outputTaken();
    }
    if (isBarren) workspace.complain({ code: 'no_runs', file });
  }
  if (unnamed > 0 && scenario === undefined) say(cliMessages[lang].unnamed(unnamed));
}
