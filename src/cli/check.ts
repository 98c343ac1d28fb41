import { toProblem, type Problem } from '../core/problem.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { survives } from '../core/strength/survives.ts';
import type { Strength, StrengthProblem } from '../core/strength/types.ts';
import { lacksData, type Imported } from '../formats/importer/resolve.ts';
import { cliMessages } from '../messages/cli.ts';
import { strengthProblemText } from '../messages/findings.ts';
import { judgedText, mutantText } from '../messages/mutants.ts';
import { problemPlace } from '../messages/problems.ts';
import { oneLine } from '../messages/quote.ts';
import { wordingFor } from '../messages/wording.ts';
import { inParallel } from '../suites/in-parallel.ts';
import { EXIT } from './exit.ts';
import { print, say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

type Entry = Imported['scenarioRecords'][number];

const entryOf = (scenario: Scenario): Entry => ({
  id: scenario.id,
  scenario,
  problems: [],
  locate: (problem) => problem,
});

/** A faulty scenario is what this command is for. Only what cannot be read as one at all is bad input. */
async function entriesOf(workspace: Workspace, file: string): Promise<Entry[]> {
  const { scenarioRecords, problems, runs } = await workspace.import(file);
  const key = ({ code, line }: Problem): string => `${code} ${line}`;
  const records = scenarioRecords.filter((record) => !record.problems.some(lacksData));
  const own = new Set(records.flatMap((record) => record.problems.map(key)));
  workspace.complain(problems.filter((problem) => !own.has(key(problem))));
  const brought = await workspace.withUsableDomain(workspace.tasksOf(runs), (scenario) => workspace.domainOf(scenario));
  return [...records, ...brought.map(entryOf)];
}

async function strengthOf(workspace: Workspace, { scenario, problems, locate }: Entry): Promise<Strength> {
  if (!scenario) return { errors: problems, warnings: [], mutants: [] };
  const strength = await workspace.engine
    .check(workspace.domainOf(scenario), scenario, wordingFor(scenario))
    .catch((error: unknown): Strength => ({ errors: [toProblem(error)], warnings: [], mutants: [] }));
  return { ...strength, errors: strength.errors.map(locate), warnings: strength.warnings.map(locate) };
}

function describe(
  workspace: Workspace,
  id: string,
  { errors, warnings, mutants, judged, idleIsJudged }: Strength,
): string {
  const { lang, json } = workspace.options;
  const m = cliMessages[lang];
  const caught = mutants.filter(({ caughtBy }) => caughtBy.length > 0).length;
  const survivors = mutants.filter(survives);
  const harmless = mutants.length - caught - survivors.length;
  if (json) {
    const inWords = (problem: StrengthProblem): object => ({ ...problem, message: strengthProblemText(problem, lang) });
    const surviving = survivors.map((mutant) => ({
      kind: mutant.kind,
      message: mutantText(mutant, lang),
      fix: mutant.fix?.patch,
    }));
    return JSON.stringify({
      id,
      errors: errors.map(inWords),
      warnings: warnings.map(inWords),
      mutants: { total: mutants.length, caught, harmless, surviving },
      judged: judged || undefined,
      idleIsJudged: idleIsJudged || undefined,
    });
  }
  const line = (label: string) => (problem: StrengthProblem) =>
    `${label} ${problem.code}: ${problemPlace(problem, lang)}${strengthProblemText(problem, lang)}`;
  return [
    `${errors.length > 0 ? '✕' : warnings.length > 0 ? '!' : '✓'} ${oneLine(id)}  ${mutants.length > 0 ? m.mutants(caught, mutants.length, harmless) : ''}`.trimEnd(),
    ...errors.map(line(m.error)),
    ...warnings.map(line(m.warning)),
    ...(judged ? [judgedText(judged, lang)] : []),
    ...(idleIsJudged ? [m.idleIsJudged] : []),
    ...survivors.map((mutant) => `${m.survives}: ${mutantText(mutant, lang)}`),
  ].join('\n    ');
}

export async function check(workspace: Workspace, files: string[]): Promise<number> {
  const entries = files.length === 0 ? (await workspace.readScenarios()).map(entryOf) : [];
  for (const file of files) for (const entry of await entriesOf(workspace, file)) entries.push(entry);
  if (entries.length === 0 && !workspace.hadBadInput) workspace.refuse({ code: 'no_scenarios' });
  let [errors, warnings, idle, idleJudged] = [0, 0, 0, 0];
  const lines: string[] = [];
  let printed = 0;
  await inParallel(entries, workspace.engine.lanes, async (entry, index) => {
    const strength = await strengthOf(workspace, entry);
    errors += strength.errors.length;
    warnings += strength.warnings.length;
    idle += Number(strength.warnings.some(({ code }) => code === 'do_nothing_passes'));
    idleJudged += Number(!!strength.idleIsJudged);
    lines[index] = `${describe(workspace, entry.id, strength)}\n`;
    while (printed in lines) print(lines[printed++]!);
  });
  const m = cliMessages[workspace.options.lang];
  if (idle + idleJudged > 0) say(m.idlePasses(idle, idleJudged, entries.length));
  say(m.checked(entries.length, errors, warnings));
  return errors > 0 ? EXIT.failed : EXIT.ok;
}
