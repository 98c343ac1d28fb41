import type { DomainInfo } from '../core/domain/domain.ts';
import type { Engine } from '../core/engine/engine.ts';
import { groupBy } from '../core/group.ts';
import { localize, type Lang } from '../core/lang.ts';
import type { ReportRow } from '../core/report/row.ts';
import { currentSettings, type Author, type Run } from '../core/run/events.ts';
import { oneLine } from '../messages/quote.ts';

/** Who played in a report, which its rows are too small to say. */
export interface Lineup {
  /** By the agent's name. Only a model has a prompt. */
  agents: Map<string, { player: Author; prompt?: string }>;
  /** Names, by id. */
  personas: Map<string, string>;
}

export type RunOf = (row: ReportRow) => Promise<Run | undefined>;

export const NO_LINEUP: Lineup = { agents: new Map(), personas: new Map() };

/** The same for the rows of one agent on one domain. */
export const stageKey = ({ config, scenarioKey }: ReportRow): string => `${scenarioKey.split('/', 1)[0]}/${config}`;

/** One row for each agent on each domain. Their runs are enough to read a lineup from. */
export const samplesOf = (rows: readonly ReportRow[]): ReportRow[] =>
  [...groupBy(rows, stageKey).values()].map(([first]) => first!);

type Staged = Pick<Run, 'domain' | 'oldArithmetic'>;

/** A report still opens when its domain's data is gone. */
const described = (engine: Engine, { domain, oldArithmetic }: Staged): Promise<DomainInfo | undefined> =>
  engine.describe(domain, oldArithmetic).catch(() => undefined);

/** The names of some domains' personas, by id. An id that has several has them all. */
export async function readPersonaNames(
  engine: Engine,
  stages: readonly Staged[],
  lang: Lang,
): Promise<Map<string, string>> {
  const domains = await Promise.all(stages.map((stage) => described(engine, stage)));
  const byId = groupBy(
    domains.flatMap((domain) => domain?.personas ?? []),
    ({ id }) => id,
  );
  return new Map(
    [...byId].map(([id, own]) => [id, [...new Set(own.map(({ name }) => localize(name, lang) || id))].join(' / ')]),
  );
}

export async function readLineup(
  engine: Engine,
  rows: readonly ReportRow[],
  runOf: RunOf,
  lang: Lang,
): Promise<Lineup> {
  const agents: Lineup['agents'] = new Map();
  const runs: Run[] = [];
  for (const row of samplesOf(rows)) {
    const run = await runOf(row);
    if (!run) continue;
    runs.push(run);
    if (agents.has(row.config)) continue;
    const { agent: player, prompt, lang: spoken } = currentSettings(run);
    const domain = await described(engine, run);
    const told = player.kind === 'model' ? (prompt ?? (domain && localize(domain.policy, spoken))) : undefined;
    agents.set(row.config, { player, prompt: told });
  }
  return { agents, personas: await readPersonaNames(engine, runs, lang) };
}

/** A persona that no domain names goes by the start of its scenario's own words. */
export const personaName = ({ personas }: Pick<Lineup, 'personas'>, id: string): string =>
  personas.get(id) ?? oneLine(id, 60);

/** Two agents' prompts, if both have one. */
export function promptsOf({ agents }: Lineup, first: string, second: string): [string, string] | undefined {
  const [before, after] = [first, second].map((name) => agents.get(name)?.prompt);
  return before === undefined || after === undefined ? undefined : [before, after];
}
