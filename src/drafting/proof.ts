// What a draft comes to when it is loaded, played and strength-checked. It passes the same door as a file.
import type { DomainInfo } from '../core/domain/domain.ts';
import { domainSchema } from '../core/domain/schema.ts';
import type { DomainSource } from '../core/domain/source.ts';
import type { Engine } from '../core/engine/engine.ts';
import { asText, type JsonObject } from '../core/json.ts';
import { toProblem, type Problem } from '../core/problem.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { parseShape } from '../core/shape.ts';
import { survives } from '../core/strength/survives.ts';
import type { Strength } from '../core/strength/types.ts';
import { readScenario } from '../formats/importer/read-scenario.ts';
import { wordingFor } from '../messages/wording.ts';
import type { Base, Draft, ProvedScenario } from './draft.ts';
import { withEdit } from './reply.ts';

export interface Proof {
  /** The domain as it is written so far, sound or not. */
  written: JsonObject;
  loaded?: { source: DomainSource; info: DomainInfo };
  problems: Problem[];
  scenarios: ProvedScenario[];
  /** The ids of the old scenarios that were sound before the change and are not after it. */
  broken: string[];
}

/** How many checks the strength check may add to one scenario. */
const FIXES = 8;
/** It stands for the domain's name until one is found that is free. */
const UNNAMED = 'draft';

function strengthOf(engine: Engine, domain: DomainSource, scenario: Scenario, mutants = true): Promise<Strength> {
  return engine
    .check(domain, scenario, wordingFor(scenario), { mutants })
    .catch((error: unknown): Strength => ({ errors: [toProblem(error)], warnings: [], mutants: [] }));
}

async function proveScenario(
  engine: Engine,
  domain: DomainSource,
  written: JsonObject,
  { lang }: Draft,
): Promise<ProvedScenario> {
  const unproved = { id: asText(written.id ?? ''), written, caught: 0, survivors: 0 };
  const lookup = { resolveDomain: () => domain, describe: () => engine.describe(domain) };
  const { value, problems } = await readScenario({ ...written, domain: domain.id, lang }, lookup);
  if (problems) return { ...unproved, problems };
  const missing = (['actions', 'script', 'scenario'] as const).filter((key) => !value.scenario[key]);
  if (missing.length > 0) return { ...unproved, problems: missing.map((name) => ({ code: 'missing_key', name })) };

  for (let { scenario } = value, fixes = 0; ; fixes++) {
    const { errors, warnings, mutants } = await strengthOf(engine, domain, scenario);
    if (errors.length + warnings.length > 0) return { ...unproved, problems: [...errors, ...warnings] };
    const survivors = mutants.filter(survives);
    const fix = survivors.find((mutant) => mutant.fix)?.fix;
    if (!fix || fixes === FIXES) {
      const caught = mutants.filter(({ caughtBy }) => caughtBy.length > 0).length;
      return { ...unproved, scenario, problems: [], caught, survivors: survivors.length };
    }
    scenario = { ...scenario, ...fix.patch };
  }
}

async function brokenBy(
  engine: Engine,
  changed: DomainSource,
  { domain, scenarios }: Base,
  signal?: AbortSignal,
): Promise<string[]> {
  const fails = async (on: DomainSource, scenario: Scenario): Promise<boolean> =>
    (await strengthOf(engine, on, scenario, false)).errors.length > 0;
  const broken: string[] = [];
  for (const scenario of scenarios) {
    signal?.throwIfAborted();
    if ((await fails(changed, scenario)) && !(await fails(domain, scenario))) broken.push(scenario.id);
  }
  return broken;
}

export async function prove(engine: Engine, draft: Draft, base?: Base, signal?: AbortSignal): Promise<Proof> {
  const start = base ? (JSON.parse(JSON.stringify(base.domain)) as JsonObject) : { id: UNNAMED };
  const edited = draft.edits.reduce((domain, edit) => withEdit(domain, edit, draft.lang), start);
  const written = base ? { ...edited, id: base.domain.id } : edited;
  const unproved = draft.scenarios.map((each) => ({
    id: asText(each.id ?? ''),
    written: each,
    problems: [],
    caught: 0,
    survivors: 0,
  }));
  const proof: Proof = { written, problems: [], scenarios: unproved, broken: [] };
  if (!base && draft.edits.length === 0) return proof;

  const { value: source, problems } = parseShape(domainSchema, written);
  if (problems) return { ...proof, problems };
  try {
    proof.loaded = { source, info: await engine.describe(source) };
  } catch (error) {
    return { ...proof, problems: [toProblem(error)] };
  }
  for (const [index, scenario] of draft.scenarios.entries()) {
    signal?.throwIfAborted();
    proof.scenarios[index] = await proveScenario(engine, source, scenario, draft);
  }
  return base && draft.edits.length > 0 ? { ...proof, broken: await brokenBy(engine, source, base, signal) } : proof;
}

export const soundScenarios = ({ scenarios }: Proof): Scenario[] => scenarios.flatMap(({ scenario }) => scenario ?? []);
