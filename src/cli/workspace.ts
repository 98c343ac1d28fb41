import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DomainRef } from '../core/domain/domain.ts';
import { domainId } from '../core/domain/ref.ts';
import { domainName } from '../core/domain/versions.ts';
import type { Engine } from '../core/engine/engine.ts';
import type { Lang } from '../core/lang.ts';
import { RehearsalError, toProblem, type Problem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { filterScenarios, type ScenarioFilter } from '../core/scenario/filter.ts';
import { DEFAULT_DOMAIN, domainNameOf, onDomain, type Scenario } from '../core/scenario/scenario.ts';
import { isBuiltIn, pinDomain } from '../domains/names.ts';
import { builtInScenarios, everyBuiltInScenario } from '../domains/sets.ts';
import { soloIfOn } from '../domains/tau2/solo-scenario.ts';
import type { Imported } from '../formats/import.ts';
import { readDomain, systemWords } from '../library/files.ts';
import { fileAt, importPath } from '../library/import-path.ts';
import { cliMessages } from '../messages/cli.ts';
import { locatedProblemText } from '../messages/problems.ts';
import { scenariosOfRuns } from '../suites/plan.ts';
import { say } from './terminal.ts';

export interface CommonOptions {
  domain?: string;
  scenarios?: string;
  scenario?: string;
  tauData?: string;
  json?: boolean;
  lang: Lang;
}

type Misuse = keyof (typeof cliMessages)['en']['misuses'];

/** Bad input that has been reported already. */
export class BadInput extends Error {}

/** What every command works with: the engine, the chosen domain, and the problems met in the input so far. */
export class Workspace {
  readonly engine: Engine;
  readonly options: CommonOptions;
  /** From `--domain`. It overrides each scenario's own. */
  domain: DomainRef | undefined;
  hadBadInput = false;
  /** The files that have been read. */
  readonly inputs: string[] = [];
  private domainFolder: string | undefined;
  private known: Promise<Scenario[]> | undefined;
  private readonly broughtDomains = new Map<string, DomainRef>();

  constructor(engine: Engine, options: CommonOptions) {
    this.options = options;
    this.engine = engine;
  }

  complain(problems: Problem | readonly Problem[]): void {
    for (const problem of [problems].flat()) {
      const hint = problem.code === 'data_missing' ? ` ${cliMessages[this.options.lang].giveTauData}` : '';
      say(`${locatedProblemText(problem, this.options.lang)}${hint}`);
      this.hadBadInput = true;
    }
  }

  refuse(problems: Problem | readonly Problem[] = []): never {
    this.complain(problems);
    throw new BadInput();
  }

  refuseWith(sentence: string): never {
    say(sentence);
    throw new BadInput();
  }

  couldNotWrite(file: string, error: unknown): void {
    say(cliMessages[this.options.lang].unwritable(file, systemWords(error)));
    this.hadBadInput = true;
  }

  /** Says that an option may have been taken for its near namesake. */
  warn(misuse: Misuse): void {
    say(cliMessages[this.options.lang].misuses[misuse]);
  }

  misused(misuse: Misuse): never {
    this.refuseWith(cliMessages[this.options.lang].misuses[misuse]);
  }

  checkScenarioOptions(): void {
    const { scenario, scenarios } = this.options;
    const isFileName = (name: string): boolean => /\.json[lc]?$/i.test(name);
    if (scenario !== undefined && isFileName(scenario)) this.misused('scenarioIsFile');
    if (scenarios !== undefined && scenarios !== '-' && !isFileName(scenarios) && !existsSync(scenarios))
      this.misused('scenariosIsId');
  }

  async chooseDomain(): Promise<void> {
    const { domain } = this.options;
    if (domain === undefined) return;
    if (isBuiltIn(domainId(domain)) || !(existsSync(domain) || /[./\\]/.test(domain))) {
      this.domain = pinDomain(domain);
      return void (await this.engine.describe(this.domain));
    }
    const { value, problems } = readDomain(domain);
    if (problems) this.refuse(problems);
    await this.engine.describe(value.source).catch((error: unknown) => this.refuse(value.locate(toProblem(error))));
    this.domain = value.source;
    this.domainFolder = value.folder;
    this.inputs.push(...value.paths);
  }

  domainOf(scenario: Pick<Scenario, 'domain'>): DomainRef {
    const domain = domainNameOf(scenario);
    return this.domain ?? this.broughtDomains.get(domain) ?? pinDomain(domain);
  }

  /** The scenario on the version of its domain that `--domain` names, if it names one. */
  onChosenVersion(scenario: Scenario): Scenario {
    const { domain } = this;
    const isVersion = typeof domain === 'string' && domainId(domain) === domainId(domainNameOf(scenario));
    return isVersion ? onDomain(scenario, domainName(domain)) : scenario;
  }

  /** Reads a file, and leaves its problems to the caller. */
  async import(file: string, known = (): Promise<Scenario[]> => this.knownScenarios()): Promise<Imported> {
    const context = {
      resolveDomain: (domain: string) => this.domainOf({ domain }),
      describe: (domain: DomainRef) => this.engine.describe(domain),
      knownScenarios: known,
      scenario: this.options.scenario,
    };
    this.inputs.push(fileAt(file));
    const imported = await importPath(file, context);
    for (const domain of imported.domains) this.broughtDomains.set(domain.id, domain);
    return imported;
  }

  /** The runs of some files. Bad records are reported, and the good ones still load. */
  async readRuns(files: string[]): Promise<Run[]> {
    const runs: Run[] = [];
    let unnamed = 0;
    for (const file of files) {
      const imported = await this.import(file);
      this.complain(imported.problems);
      if (imported.runs.length === 0 && imported.problems.length === 0) this.complain({ code: 'no_runs', file });
      unnamed += imported.unnamed.length;
      for (const run of imported.runs) runs.push(this.domain ? { ...run, domain: this.domain } : run);
    }
    const { scenario, lang } = this.options;
    if (unnamed > 0 && scenario === undefined) say(cliMessages[lang].unnamed(unnamed));
    return this.withUsableDomain(runs, (run) => run.domain);
  }

  /** A file's scenarios, or those that its runs bring. With no file, the domain's own set. */
  async readScenarios(
    file = this.options.scenarios ?? this.folderSet(),
    filter: ScenarioFilter = {},
  ): Promise<Scenario[]> {
    if (file === undefined)
      return builtInScenarios(this.domainFolder ? '' : domainName(this.domainOf({})), this.options.lang, filter);
    const imported = await this.import(file, async () => []);
    this.complain(imported.problems);
    return filterScenarios([...imported.scenarios, ...this.tasksOf(imported.runs)], filter);
  }

  /** The scenarios that some runs bring, as the chosen domain plays them. */
  tasksOf(runs: readonly Run[]): Scenario[] {
    return scenariosOfRuns(runs).map((scenario) => soloIfOn(this.domainOf(scenario), scenario));
  }

  /** Leaves out what cannot be played for want of its domain, with one complaint for each such domain. */
  async withUsableDomain<Item>(items: Item[], domainOf: (item: Item) => DomainRef): Promise<Item[]> {
    const unusable = new Set<DomainRef>();
    for (const domain of new Set(items.map(domainOf))) {
      await this.engine.describe(domain).catch((error: unknown) => {
        if (!(error instanceof RehearsalError)) throw error;
        this.complain(error.problem);
        unusable.add(domain);
      });
    }
    return items.filter((item) => !unusable.has(domainOf(item)));
  }

  private knownScenarios(): Promise<Scenario[]> {
    const both = async (): Promise<Scenario[]> => [
      ...(await this.readScenarios()),
      ...(await everyBuiltInScenario(DEFAULT_DOMAIN, this.options.lang)),
    ];
    return (this.known ??= both());
  }

  private folderSet(): string | undefined {
    const names = [`scenarios.${this.options.lang}.jsonl`, 'scenarios.jsonl'];
    return this.domainFolder && names.map((name) => join(this.domainFolder!, name)).find(existsSync);
  }
}
