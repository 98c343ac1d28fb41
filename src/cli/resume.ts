import { domainId, domainKey } from '../core/domain/ref.ts';
import { groupBy } from '../core/group.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../core/json.ts';
import { toProblem, type Problem } from '../core/problem.ts';
import { currentSettings, type Run } from '../core/run/events.ts';
import { askJudgeAgain } from '../core/run/judging.ts';
import { reopen } from '../core/run/reopen.ts';
import { Scanner } from '../formats/importer/scan.ts';
import type { JsonRecord } from '../formats/json-records.ts';
import { RUN_FORMAT, runReader } from '../formats/run-file.ts';
import { FileStream } from '../library/file-stream.ts';
import { cliMessages } from '../messages/cli.ts';
import { json } from '../messages/quote.ts';
import { inParallel } from '../suites/in-parallel.ts';
import { scoreWithWarning, type Scored } from '../suites/play.ts';
import { isOrdinaryFile } from './outputs.ts';
import { existingRescue } from './rescue.ts';
import { mendLastLine } from './run-lines.ts';
import type { Workspace } from './workspace.ts';

/** A run that an earlier job left. */
export interface Earlier extends Scored {
  index: number;
  /** It is in the rescue file, and not yet in `--out`. */
  rescued: boolean;
}

async function* recordsOf(workspace: Workspace, file: string, problems: Problem[]): AsyncGenerator<JsonRecord> {
  const stream = new FileStream(file);
  try {
    for await (const batch of new Scanner(stream).batches()) {
      for (const problem of batch.problems) problems.push(problem);
      yield* batch.records;
    }
  } catch (error) {
    workspace.refuse({ ...toProblem(error), file });
  } finally {
    await stream.close();
  }
}

/** A file's runs under their own ids, so that a line added later supersedes them. Of one id, the last line counts. */
async function readSaved(workspace: Workspace, file: string): Promise<Map<string, Run>> {
  try {
    mendLastLine(file);
  } catch (error) {
    workspace.couldNotWrite(file, error);
    workspace.refuse();
  }
  const problems: Problem[] = [];
  const readRun = runReader();
  const runs = new Map<string, Run>();
  for await (const { value, array, lineOf } of recordsOf(workspace, file, problems)) {
    const isOurs = isObject(value) && value.format === RUN_FORMAT && array === undefined;
    if (!isOurs || typeof value.id !== 'string')
      workspace.refuseWith(cliMessages[workspace.options.lang].notResumable(file, lineOf()));
    const read = readRun(value);
    if (read.problems) problems.push({ ...read.problems[0]!, line: lineOf() });
    else runs.set(value.id, { ...read.value, id: value.id });
  }
  if (problems.length > 0) workspace.refuse(problems.map((problem) => ({ ...problem, file })));
  return runs;
}

const asStored = (value: object): JsonObject => JSON.parse(JSON.stringify(value));

function firstDifference(saved: object, planned: object): [key: string, saved?: Json, planned?: Json] | undefined {
  const [a, b] = [asStored(saved), asStored(planned)];
  const key = Object.keys({ ...a, ...b }).find((each) => !jsonEqual(a[each], b[each]));
  return key === undefined ? undefined : [key, a[key], b[key]];
}

/** What keeps a saved run from being the planned one, in words. */
function differenceOf({ options: { lang } }: Workspace, saved: Run, planned: Run): string | undefined {
  const m = cliMessages[lang].differences;
  const shown = (value?: Json): string =>
    value === undefined ? m.unset : json(isObject(value) ? (value.name ?? value.kind ?? value) : value);
  const named = (run: Run): object => ({
    ...currentSettings(run),
    domain: typeof run.domain === 'string' ? run.domain : run.domain.id,
    label: run.config,
  });
  const [setting, before, now] = firstDifference(named(saved), named(planned)) ?? [];
  if (setting) return m.setting(setting, shown(before), shown(now));
  const [domainPart] =
    domainKey(saved.domain) === domainKey(planned.domain)
      ? []
      : (firstDifference(Object(saved.domain), Object(planned.domain)) ?? []);
  if (domainPart) return m.domain(domainId(planned.domain), domainPart);
  const [part] = firstDifference(saved.scenario, planned.scenario) ?? [];
  return part && m.scenario(planned.scenario.id, part);
}

const placeOf = ({ scenario, trial = 0 }: Run): string => `${scenario.id}#${trial}`;

/** What `out` and its rescue file hold of the planned runs, scored. A file that holds anything else is refused. */
export async function readEarlier(workspace: Workspace, out: string, planned: readonly Run[]): Promise<Earlier[]> {
  const m = cliMessages[workspace.options.lang];
  const rescue = existingRescue(out);
  const inFile = isOrdinaryFile(out) ? await readSaved(workspace, out) : [];
  const rescued = rescue ? await readSaved(workspace, rescue) : new Map<string, Run>();
  const free = groupBy([...planned.keys()], (index) => placeOf(planned[index]!));
  const placed = [...new Map([...inFile, ...rescued]).values()].map((run) => {
    const candidates = free.get(placeOf(run));
    const differences = candidates?.map((index) => differenceOf(workspace, run, planned[index]!)) ?? [];
    const match = differences.indexOf(undefined);
    if (!candidates || match < 0) {
      const reason = differences[0] ?? m.differences[candidates ? 'twice' : 'unplanned'](placeOf(run));
      workspace.refuseWith(m.otherSettings(out, reason));
    }
    const index = candidates.splice(match, 1)[0]!;
    return { index, run: { ...run, domain: planned[index]!.domain } };
  });
  const earlier: Earlier[] = [];
  await inParallel(placed, workspace.engine.lanes, async ({ run, index }, at) => {
    const scored = await scoreWithWarning(workspace.engine, run);
    // Only a claim that the replay does not bear out is worth keeping.
    const claimedHash = scored.result.end && run.claimedHash !== scored.result.hash ? run.claimedHash : undefined;
    earlier[at] = { ...scored, run: { ...scored.run, claimedHash }, index, rescued: rescued.has(run.id) };
  });
  return earlier;
}

/** The run made ready to go on, unless it is done. An agent with its own loop has lost its memory, and starts again. */
export function reopened({ run, result }: Scored): Run | undefined {
  const { agent, judge } = currentSettings(run);
  if (result.end && result.end !== 'ERROR') return result.judging && judge ? askJudgeAgain(run) : undefined;
  return agent.kind === 'function' ? { ...reopen(run), events: [] } : reopen(run);
}
