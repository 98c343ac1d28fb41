import type { DomainRef } from '../../core/domain/domain.ts';
import type { DomainSource } from '../../core/domain/source.ts';
import type { Lesson } from '../../core/lesson/lesson.ts';
import { nearest } from '../../core/nearest.ts';
import { toProblem, type Problem } from '../../core/problem.ts';
import type { Run } from '../../core/run/events.ts';
import { blankScenario, isBlank, isLog } from '../../core/run/logs.ts';
import { newRun } from '../../core/run/new-run.ts';
import type { Scenario } from '../../core/scenario/scenario.ts';
import type { Parsed } from '../../core/shape.ts';
import { soloIfOn } from '../../domains/tau2/solo-scenario.ts';
import { cellAt, linesIn } from '../json-records.ts';
import { LOG } from '../logs/events.ts';
import type { Entry, Log } from './format.ts';
import { checkNames, readScenario, type DomainLookup, type ScenarioOnDomain } from './read-scenario.ts';
import { withoutMcpPrefixes } from './tool-names.ts';

export interface ImportContext extends DomainLookup {
  /** The scenarios that a log may name by id. */
  knownScenarios(): Scenario[] | Promise<Scenario[]>;
  /** The scenario, or the id of one, for logs that name none. Without it they get a blank one, under `none`. */
  scenario?: Scenario | string;
}

export interface Imported {
  scenarios: Scenario[];
  runs: Run[];
  /** Those of the runs that are logs and named no scenario. */
  unnamed: Run[];
  domains: DomainSource[];
  lessons: Lesson[];
  /** Each with its file and line. A record that has one is not among the above. */
  problems: Problem[];
  /** Every record that was meant as a scenario, in order, loaded or not. */
  scenarioRecords: { id: string; scenario?: Scenario; problems: Problem[]; locate(problem: Problem): Problem }[];
}

export const lacksData = ({ code }: Problem): boolean => code === 'data_missing' || code === 'data_altered';

/** Remembers each answer, a failure too, so that a domain which does not load is not tried again for every record. */
function once<Key, Value>(ask: (key: Key) => Value | Promise<Value>): (key: Key) => Promise<Value> {
  const answers = new Map<Key, Promise<Value>>();
  return async (key) => answers.get(key) ?? answers.set(key, Promise.resolve(key).then(ask)).get(key)!;
}

const nothing = (): Imported => ({
  scenarios: [],
  runs: [],
  unnamed: [],
  domains: [],
  lessons: [],
  problems: [],
  scenarioRecords: [],
});

/** Takes a file's entries in order: a domain or a scenario serves those after it. */
class Resolver {
  /** Something has gone wrong that would spoil every later entry too. */
  hasFailed = false;
  private imported = nothing();
  private readonly domains = new Map<string, DomainSource>();
  private readonly lackingData = new Set<string>();
  private readonly file: string;
  private readonly context: ImportContext;
  private readonly lookup: DomainLookup;
  /** The file's own scenarios so far. One that did not load is there without a value. */
  private readonly byId = new Map<string, Scenario | undefined>();
  private readonly fallback = once((file: string) => this.findScenario(this.context.scenario ?? blankScenario(file)));
  private readonly readKnown = once((scenario: Scenario) => readScenario(scenario, this.lookup, ['scenario']));
  /** How many logs so far have named no scenario. */
  private unnamed = 0;
  private known: Map<string, Scenario> | undefined;

  constructor(file: string, context: ImportContext) {
    this.file = file;
    this.context = context;
    const outside = once((name: string) => context.resolveDomain(name));
    this.lookup = {
      resolveDomain: (name) => this.domains.get(name) ?? outside(name),
      describe: once((domain: DomainRef) => context.describe(domain)),
    };
  }

  /** What some more of the file's entries hold. */
  async resolve(entries: Iterable<Entry> | AsyncIterable<Entry>): Promise<Imported> {
    const imported = (this.imported = nothing());
    for await (const entry of entries) {
      try {
        await this.add(entry);
      } catch (error) {
        imported.problems.push({ ...toProblem(error), file: this.file });
        this.hasFailed = true;
        break;
      }
    }
    imported.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    return imported;
  }

  private async add({ item, problems: early, place }: Entry): Promise<void> {
    const { file, imported } = this;
    const lineOf = place && linesIn(place);
    const locate = (problem: Problem): Problem => ({
      ...problem,
      file,
      line: lineOf?.(problem.field),
      ...cellAt(place, problem.field),
    });
    let problems: Problem[] = early.map((problem) => ({ ...problem, file: problem.file ?? file }));

    if (item?.kind === 'run') problems = problems.concat((await this.addRun(item.run)).map(locate));
    if (item?.kind === 'domain') {
      imported.domains.push(item.domain);
      this.domains.set(item.domain.id, item.domain);
    }
    if (item?.kind === 'lesson') imported.lessons.push(item.lesson);
    if (item?.kind === 'log') problems = problems.concat((await this.addLog(item)).map(locate));
    if (item?.kind === 'scenario') {
      const checked = item.scenario && (await checkNames(item.scenario, this.lookup));
      problems = problems.concat(checked?.problems?.map(locate) ?? []);
      const { value } = checked ?? {};
      const scenario = value && problems.length === 0 ? soloIfOn(value.domain, value.scenario) : undefined;
      if (!this.byId.has(item.id)) this.byId.set(item.id, scenario);
      if (scenario) imported.scenarios.push(scenario);
      imported.scenarioRecords.push({ id: item.id, scenario, problems, locate });
    }
    for (const problem of problems) if (!this.isToldAlready(problem)) imported.problems.push(problem);
  }

  /** A domain's data that is missing is one problem, however many scenarios need it. */
  private isToldAlready(problem: Problem): boolean {
    if (!lacksData(problem)) return false;
    const key = `${problem.code} ${problem.name}`;
    return this.lackingData.has(key) || !this.lackingData.add(key);
  }

  /** An exported log that had no scenario is still one that names none. */
  private async addRun(run: Run): Promise<Problem[]> {
    const { events, trial, name } = run;
    if (this.context.scenario && isBlank(run.scenario) && isLog(run))
      return this.addLog({ events: [...events], trial, name });
    this.imported.runs.push(run);
    return [];
  }

  private async addLog({ scenario: named, events, trial, name }: Omit<Log, 'kind'>): Promise<Problem[]> {
    const { value, problems } = await (named === undefined ? this.fallback(this.file) : this.findScenario(named));
    if (problems) return named !== undefined || this.unnamed++ === 0 ? problems : [];
    const { scenario, domain } = value;
    const run = {
      ...newRun(scenario, { customer: LOG, agent: LOG }, domain),
      events: withoutMcpPrefixes(events, scenario, await this.lookup.describe(domain)),
      trial: trial ?? (named === undefined ? this.unnamed++ : undefined),
      name,
    };
    this.imported.runs.push(run);
    if (named === undefined) this.imported.unnamed.push(run);
    return [];
  }

  private async findScenario(named: Scenario | string): Promise<Parsed<ScenarioOnDomain>> {
    if (typeof named === 'object') return checkNames(named, this.lookup, ['scenario']);
    // Of two with one id, the first is meant.
    this.known ??= new Map((await this.context.knownScenarios()).toReversed().map((known) => [known.id, known]));
    const scenario = this.byId.has(named) ? this.byId.get(named) : this.known.get(named);
    if (scenario) return this.readKnown(scenario);
    const others = [...this.byId.keys(), ...this.known.keys()].filter((id) => id !== named);
    return {
      problems: [{ code: 'unknown_scenario', name: named, nearest: nearest(named, others), field: ['scenario'] }],
    };
  }
}

/**
 * The second half of an import: finds the domains and scenarios that a file's entries name, and asks the context for
 * each only once. The entries may arrive bit by bit. It throws only what their source throws.
 */
export function resolveEntries(
  file: string,
  entries: Iterable<Entry> | AsyncIterable<Entry>,
  context: ImportContext,
): Promise<Imported> {
  return new Resolver(file, context).resolve(entries);
}

/** As `resolveEntries`, with what each batch holds given apart and then let go. */
export async function* resolveBatches(
  file: string,
  batches: AsyncIterable<Entry[]>,
  context: ImportContext,
): AsyncGenerator<Imported> {
  const resolver = new Resolver(file, context);
  for await (const entries of batches) {
    yield await resolver.resolve(entries);
    if (resolver.hasFailed) return;
  }
}
