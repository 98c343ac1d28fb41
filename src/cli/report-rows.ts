import { basename } from 'node:path';
import { reportRow, type ReportRow } from '../core/report/row.ts';
import type { Run, SuitePlan } from '../core/run/events.ts';
import { underEditedScenarios } from '../core/run/rescore.ts';
import { cliMessages } from '../messages/cli.ts';
import { stageKey, type RunOf } from '../suites/lineup.ts';
import { planOfRuns } from '../suites/plan.ts';
import { inOrder } from './in-order.ts';
import { readRuns } from './read-runs.ts';
import { shelved } from './run-shelf.ts';
import { say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

/** With labels, each file is one agent of that name. */
async function* readLabelled(workspace: Workspace, files: string[], labels?: string[]): AsyncGenerator<Run[]> {
  if (!labels) return yield* readRuns(workspace, files);
  for (const [index, file] of files.entries())
    for await (const runs of readRuns(workspace, [file])) yield runs.map((run) => ({ ...run, config: labels[index] }));
}

/** Puts runs under the scenarios of `--scenarios`, and says at the end how many that changed. */
async function* rescored(workspace: Workspace, batches: AsyncIterable<Run[]>): AsyncGenerator<Run[]> {
  const scenarios = (await workspace.readScenarios()).map((each) => workspace.onChosenVersion(each));
  let [count, changed, outdated] = [0, 0, 0];
  for await (const batch of batches) {
    const rescoring = underEditedScenarios(batch, scenarios);
    count += batch.length;
    changed += rescoring.changed.length;
    outdated += rescoring.outdated.length;
    yield rescoring.runs;
  }
  if (count > 0) say(cliMessages[workspace.options.lang].rescored(changed, outdated));
}

/** Scores the runs of some files as they are read. Only those that the report will show can be had back. */
export async function readRows(
  workspace: Workspace,
  files: string[],
  { label, html }: { label?: string[]; html?: boolean },
): Promise<{ rows: ReportRow[]; plan: SuitePlan; runOf: RunOf }> {
  const { engine } = workspace;
  const rows: ReportRow[] = [];
  /** The first run of each agent, on each domain and in each suite. */
  const samples = new Map<string, Run>();
  const kept = new Map<string, () => Run>();
  const read = readLabelled(workspace, files, label);
  const batches = workspace.options.scenarios ? rescored(workspace, read) : read;
  await inOrder(
    engine,
    batches,
    (run) => engine.score(run),
    ({ run, result }) => {
      const row = reportRow(run, result);
      const key = JSON.stringify([stageKey(row), run.suite]);
      rows.push(row);
      if (!samples.has(key)) samples.set(key, run);
      if (html && row.verdict === 'fail') kept.set(run.id, shelved(run));
    },
  );
  for (const run of samples.values()) kept.set(run.id, () => run);
  const plan = planOfRuns(files.map((file) => basename(file)).join(', '), [...samples.values()]);
  return {
    rows,
    plan: { ...plan, total: Math.max(plan.total, rows.length) },
    runOf: async ({ runId }) => kept.get(runId)?.(),
  };
}
