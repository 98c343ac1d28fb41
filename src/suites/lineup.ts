import type { Engine } from '../core/engine/engine.ts';
import { groupBy } from '../core/group.ts';
import { localize, type Lang } from '../core/lang.ts';
import type { ReportRow } from '../core/report/row.ts';
import { currentSettings, type Author, type Run } from '../core/run/events.ts';

/** Who played in a report, which its rows are too small to say. */
export interface Lineup {
  /** By the agent's name. Only a model has a prompt. */
  agents: Map<string, { player: Author; prompt?: string }>;
  /** Names, by id. */
  personas: Map<string, string>;
}

export type RunOf = (row: ReportRow) => Promise<Run | undefined>;

export const NO_LINEUP: Lineup = { agents: new Map(), personas: new Map() };

/** One row for each agent on each domain. Their runs are enough to read a lineup from. */
export function samplesOf(rows: readonly ReportRow[]): ReportRow[] {
  const groups = groupBy(rows, ({ config, scenarioKey }) => `${scenarioKey.split('/', 1)[0]}/${config}`);
  return [...groups.values()].map(([first]) => first!);
}

export async function readLineup(engine: Engine, rows: readonly ReportRow[], runOf: RunOf, lang: Lang): Promise<Lineup> {
  const agents: Lineup['agents'] = new Map();
  const names = new Map<string, Set<string>>();
  for (const row of samplesOf(rows)) {
    const run = await runOf(row);
    if (!run) continue;
    // A report still opens when its domain's data is gone.
    const domain = await engine.describe(run.domain, run.oldArithmetic).catch(() => undefined);
    const { agent: player, prompt, lang: spoken } = currentSettings(run);
    const told = player.kind === 'model' ? (prompt ?? (domain && localize(domain.policy, spoken))) : undefined;
    if (!agents.has(row.config)) agents.set(row.config, { player, prompt: told });
    for (const { id, name } of domain?.personas ?? [])
      names.set(id, (names.get(id) ?? new Set<string>()).add(localize(name, lang) || id));
  }
  return { agents, personas: new Map([...names].map(([id, own]) => [id, [...own].join(' / ')])) };
}

/** A persona that no domain names is described in its scenario's own words. */
export const personaName = ({ personas }: Lineup, id: string): string => personas.get(id) ?? id;
