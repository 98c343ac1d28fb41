import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DomainRef } from '../core/domain/domain.ts';
import { domainId, domainKey } from '../core/domain/ref.ts';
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
import type { ImportContext, Imported } from '../formats/import.ts';
import { readDomain, systemWords } from '../library/files.ts';
import { fileAt, importPath, importPathInBatches } from '../library/import-path.ts';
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
  /** The files that have been read, or will be. */
  readonly inputs: string[] = [];
  private domainFolder: string | undefined;
  private known: Promise<Scenario[]> | undefined;
  private readonly broughtDomains = new Map<string, DomainRef>();
  /** Whether each domain that was tried has loaded, by its key. */
  private readonly usable = new Map<string, boolean>();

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
  async import(file: string, known?: () => Promise<Scenario[]>): Promise<Imported> {
    this.inputs.push(fileAt(file));
    return this.withDomainsKept(await importPath(file, this.importContext(known)));
  }

  /** Names the inputs before they are read, with the set that any of their logs may call for. */
  willRead(files: string[]): void {
    this.inputs.push(...files.concat(this.options.scenarios ?? this.folderSet() ?? []).map(fileAt));
  }

  async *importInBatches(file: string, vetsPipe: boolean): AsyncGenerator<Imported> {
    for await (const batch of importPathInBatches(file, this.importContext(), vetsPipe))
      yield this.withDomainsKept(batch);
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
    for (const domain of new Set(items.map(domainOf))) {
      if (this.usable.has(domainKey(domain))) continue;
      this.usable.set(domainKey(domain), true);
      await this.engine.describe(domain).catch((error: unknown) => {
        if (!(error instanceof RehearsalError)) throw error;
        this.complain(error.problem);
        this.usable.set(domainKey(domain), false);
      });
    }
    return items.filter((item) => this.usable.get(domainKey(domainOf(item))));
  }

  private importContext(knownScenarios = (): Promise<Scenario[]> => this.knownScenarios()): ImportContext {
    return {
      resolveDomain: (domain) => this.domainOf({ domain }),
      describe: (domain) => this.engine.describe(domain),
      knownScenarios,
      scenario: this.options.scenario,
    };
  }

  private withDomainsKept(imported: Imported): Imported {
    for (const domain of imported.domains) this.broughtDomains.set(domain.id, domain);
    return imported;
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
