import type { DomainInfo, DomainRef } from '../core/domain/domain.ts';
import { domainSchema } from '../core/domain/schema.ts';
import type { DomainSource } from '../core/domain/source.ts';
import { asText, isObject, type Json, type JsonObject } from '../core/json.ts';
import { LESSON_FORMAT, type Lesson } from '../core/lesson/lesson.ts';
import { lessonSchema } from '../core/lesson/schema.ts';
import { nearest } from '../core/nearest.ts';
import { toProblem, type Problem } from '../core/problem.ts';
import type { Run } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { unknownNames } from '../core/scenario/names.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../core/scenario/scenario.ts';
import { scenarioSchema } from '../core/scenario/schema.ts';
import { parseShape, type Field, type Parsed } from '../core/shape.ts';
import { detectTauDomain, TAU_DOMAINS } from '../domains/tau/data.ts';
import { decodeText, readRecords, type JsonRecord } from './json-records.ts';
import { RUN_FORMAT, runReader } from './run-file.ts';
import { isTau2File, isTauRecord, runFromTauRecord, tauClues } from './tau-results.ts';
import { eventsFromMessages, LOG, trialSchema } from './transcript.ts';

export interface ImportContext {
  /** The domain that a scenario's `domain` stands for here: an override, a user's own, or the built-in one. */
  resolveDomain(name: string): DomainRef | Promise<DomainRef>;
  describe(domain: DomainRef): Promise<DomainInfo>;
  /** The scenarios that a transcript may name by id. */
  knownScenarios(): Scenario[] | Promise<Scenario[]>;
  /** What a transcript with no scenario is scored against. */
  openScenario?: { scenario: Scenario; domain: DomainRef };
}

export interface Imported {
  scenarios: Scenario[];
  runs: Run[];
  domains: DomainSource[];
  lessons: Lesson[];
  /** Each with its file and line. A record that has one is not among the above. */
  problems: Problem[];
  /** Every record that was meant as a scenario, in order, loaded or not. */
  scenarioRecords: { id: string; scenario?: Scenario; problems: Problem[]; locate(problem: Problem): Problem }[];
}

const fail = (problem: Problem): { problems: Problem[] } => ({ problems: [problem] });

/** A scenario's shape, then its names against its domain. */
export async function readScenario(
  input: unknown,
  context: Pick<ImportContext, 'resolveDomain' | 'describe'>,
  at: Field = [],
): Promise<Parsed<{ scenario: Scenario; domain: DomainRef }>> {
  const { value: scenario, problems } = parseShape(scenarioSchema, input, at);
  if (problems) return { problems };
  try {
    const domain = await context.resolveDomain(scenario.domain ?? DEFAULT_DOMAIN);
    const unknown = unknownNames(scenario, await context.describe(domain));
    if (unknown.length === 0) return { value: { scenario, domain } };
    return { problems: unknown.map((problem) => ({ ...problem, field: [...at, ...problem.field!] })) };
  } catch (error) {
    return fail({ ...toProblem(error), field: [...at, 'domain'] });
  }
}

/** A top-level array of chat messages is one transcript. */
function groupBareMessages(records: JsonRecord[]): JsonRecord[] {
  const groups = new Map<number | undefined, JsonRecord[]>();
  return records.flatMap((record): JsonRecord[] => {
    if (!isObject(record.value) || !('role' in record.value)) return [record];
    const known = groups.get(record.array);
    groups
      .set(record.array, known ?? [])
      .get(record.array)!
      .push(record);
    if (known) return [];
    const group = groups.get(record.array)!;
    return [
      {
        get value() {
          return { messages: group.map(({ value }) => value) };
        },
        lineOf: ([, index = 0, ...rest] = []) => group[Number(index)]!.lineOf(rest),
        repeatedKey: () => undefined,
      },
    ];
  });
}

class FileImport {
  readonly imported: Imported = {
    scenarios: [],
    runs: [],
    domains: [],
    lessons: [],
    problems: [],
    scenarioRecords: [],
  };
  private readonly readRun = runReader();
  /** The file's own scenarios so far. One that did not load is there without a value. */
  private readonly byId = new Map<string, Scenario | undefined>();
  /** Remembered, so that a domain which fails to load is not tried again for each record. */
  private readonly described = new Map<DomainRef, Promise<DomainInfo>>();
  private readonly file: string;
  private readonly outer: ImportContext;
  private records: JsonRecord[] = [];
  private known: Map<string, Scenario> | undefined;
  private fileTauDomain: string | undefined;

  constructor(file: string, context: ImportContext) {
    this.file = file;
    this.outer = context;
  }

  async read(content: Uint8Array | string): Promise<void> {
    const { records, problems } = readRecords(typeof content === 'string' ? content : decodeText(content));
    if (records.length + problems.length === 0) problems.push({ code: 'file_empty' });
    const found = problems.map((problem) => ({ ...problem, file: this.file }) as Problem);
    this.records = groupBareMessages(records);
    for (const record of this.records) {
      const locate = (problem: Problem): Problem => ({
        ...problem,
        file: this.file,
        line: record.lineOf(problem.field),
      });
      for (const problem of await this.readRecord(record, locate)) found.push(locate(problem));
    }
    this.imported.problems = found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }

  /** A domain earlier in the file serves the scenarios after it. */
  private readonly context: Pick<ImportContext, 'resolveDomain' | 'describe'> = {
    resolveDomain: (name) => this.imported.domains.findLast(({ id }) => id === name) ?? this.outer.resolveDomain(name),
    describe: (domain) => {
      if (!this.described.has(domain)) this.described.set(domain, this.outer.describe(domain));
      return this.described.get(domain)!;
    },
  };

  private async readRecord(record: JsonRecord, locate: (problem: Problem) => Problem): Promise<Problem[]> {
    const { value } = record;
    const { runs, domains, lessons, scenarios, scenarioRecords } = this.imported;
    const keep = <Value>(list: Value[], parsed: Parsed<Value>): Problem[] => {
      if (!parsed.problems) list.push(parsed.value);
      return parsed.problems ?? [];
    };
    const typed = <Value>(parsed: Parsed<Value>): Parsed<Value> => {
      const repeated = record.repeatedKey();
      return repeated ? fail(repeated) : parsed;
    };
    if (!isObject(value)) return [{ code: 'unknown_record' }];
    if (value.format === RUN_FORMAT) return keep(runs, this.readRun(value));
    if (value.format === LESSON_FORMAT) return keep(lessons, typed(parseShape(lessonSchema, value)));
    if (isTau2File(value)) return [{ code: 'tau2_format' }];
    if (isTauRecord(value)) return keep(runs, this.readTauRecord(value));
    if ('messages' in value) return keep(runs, await this.readTranscript(value));
    if ('scores' in value && 'verdict' in value) return [{ code: 'scores_only' }];
    if ('tools' in value && 'snapshot' in value) return keep(domains, typed(parseShape(domainSchema, value)));

    const id = asText(value.id ?? '');
    const parsed = typed(await readScenario(value, this.context));
    const repeated: Problem[] = id && this.byId.has(id) ? [{ code: 'duplicate_id', name: id, field: ['id'] }] : [];
    const problems = [...repeated, ...(parsed.problems ?? [])];
    const scenario = problems.length === 0 ? parsed.value?.scenario : undefined;
    if (repeated.length === 0) this.byId.set(id, scenario);
    scenarioRecords.push({ id, scenario, problems: problems.map(locate), locate });
    if (scenario) scenarios.push(scenario);
    return problems;
  }

  private readTauRecord(value: JsonObject): Parsed<Run> {
    const detect = (record: Json): string | undefined => {
      const clues = isObject(record) ? tauClues(record) : undefined;
      return clues && detectTauDomain(clues.tools, clues.system);
    };
    // A record that crashed holds no clue, so it goes with the rest of its file.
    const ofFile = (): string =>
      detect(this.records.find((record) => detect(record.value))?.value ?? null) ?? TAU_DOMAINS[0];
    return runFromTauRecord(value, detect(value) ?? (this.fileTauDomain ??= ofFile()));
  }

  private async readTranscript(record: JsonObject): Promise<Parsed<Run>> {
    const found = await this.findScenario(record.scenario);
    const events = eventsFromMessages(record.messages, ['messages']);
    const trial = parseShape(trialSchema, record.trial, ['trial']);
    if (found.problems || events.problems || trial.problems) {
      return { problems: [found, events, trial].flatMap(({ problems }) => problems ?? []) };
    }
    const run = newRun(found.value.scenario, { customer: LOG, agent: LOG }, found.value.domain);
    return { value: { ...run, events: events.value, trial: trial.value ?? undefined } };
  }

  private async findScenario(named: Json | undefined): ReturnType<typeof readScenario> {
    if (named === undefined || named === null) {
      return this.outer.openScenario ? { value: this.outer.openScenario } : fail({ code: 'no_scenario' });
    }
    if (typeof named === 'object') return readScenario(named, this.context, ['scenario']);
    const name = String(named);
    // Of two with one id, the first is meant.
    this.known ??= new Map((await this.outer.knownScenarios()).toReversed().map((known) => [known.id, known]));
    const scenario = this.byId.has(name) ? this.byId.get(name) : this.known.get(name);
    if (scenario) return readScenario(scenario, this.context, ['scenario']);
    const others = [...this.byId.keys(), ...this.known.keys()].filter((id) => id !== name);
    return fail({ code: 'unknown_scenario', name, nearest: nearest(name, others), field: ['scenario'] });
  }
}

/** Reads any file that a user brings, telling each record's kind from its content. It never throws. */
export async function importFile(
  file: string,
  content: Uint8Array | string,
  context: ImportContext,
): Promise<Imported> {
  const reading = new FileImport(file, context);
  try {
    await reading.read(content);
  } catch (error) {
    reading.imported.problems.push({ ...toProblem(error), file });
  }
  return reading.imported;
}
