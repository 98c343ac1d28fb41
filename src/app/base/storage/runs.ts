import type { DomainRef } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { currentSettings, isMessage, type Run } from '../../../core/run/events.ts';
import type { RunResult } from '../../../core/scorers/result.ts';
import { read, transact, type Transaction } from './database.ts';
import type { RunSummary, StoredRun } from './tables.ts';

const SEARCHED_CHARACTERS = 4000;

/** The revision of each run that this tab last read or wrote. */
const revisions = new Map<string, number>();
const worldKeys = new WeakMap<DomainSource, string>();
const worlds = new Map<string, DomainSource>();

/** Saving a run should not hang on a worker, so only a SQLite file is hashed in one. */
async function hashOfWorld(domain: DomainSource): Promise<string> {
  if (domain.database)
    return (await import('../background/in-background.ts')).offThread((chores) => chores.contentHash(domain));
  return (await import('../background/content-hash.ts')).contentHash(domain);
}

export async function worldKeyOf(domain: DomainRef): Promise<string | undefined> {
  if (typeof domain === 'string') return undefined;
  if (!worldKeys.has(domain)) worldKeys.set(domain, await hashOfWorld(domain));
  return worldKeys.get(domain);
}

function summaryOf(run: Run, world: string | undefined, old: RunSummary | undefined): RunSummary {
  const said = run.events.slice(0, 200).flatMap((event) => (isMessage(event) ? [event.text] : []));
  return {
    id: run.id,
    name: old ? old.name : run.name,
    scenarioId: run.scenario.id,
    title: run.scenario.title,
    agent: currentSettings(run).agent,
    words: said.join(' ').slice(0, SEARCHED_CHARACTERS).toLowerCase(),
    updated: Date.now(),
    world,
    outcome: old?.outcome,
  };
}

async function putRun(
  { get, has, put }: Transaction,
  run: Run,
  world: string | undefined,
  listed: boolean,
): Promise<number | undefined> {
  const stored = await get('runs', run.id);
  if (stored && stored.revision !== revisions.get(run.id)) return undefined;
  const revision = (stored?.revision ?? 0) + 1;
  if (world && !(await has('worlds', world))) put('worlds', world, run.domain as DomainSource);
  put('runs', run.id, { run: { ...run, domain: world ? undefined : (run.domain as string) }, world, revision });
  if (listed) put('summaries', run.id, summaryOf(run, world, await get('summaries', run.id)));
  return revision;
}

let lastSave: Promise<unknown> = Promise.resolve();

/**
 * Saves runs, and gives false if another tab has written one of them since this tab saw it: that one is left alone.
 * A suite's runs are not `listed` in the history.
 */
export function saveRuns(runs: readonly Run[], listed = true): Promise<boolean> {
  const saving = lastSave.then(async () => {
    const keys = await Promise.all(runs.map((run) => worldKeyOf(run.domain)));
    const saved = await transact(listed ? ['runs', 'worlds', 'summaries'] : ['runs', 'worlds'], (transaction) =>
      Promise.all(runs.map((run, index) => putRun(transaction, run, keys[index], listed))),
    );
    saved.forEach((revision, index) => revision && revisions.set(runs[index]!.id, revision));
    return !saved.includes(undefined);
  });
  lastSave = saving.catch(() => {});
  return saving;
}

export function updateSummary(id: string, change: Partial<RunSummary>): Promise<void> {
  return transact(['summaries'], async ({ get, put }) => {
    const summary = await get('summaries', id);
    if (summary) put('summaries', id, { ...summary, ...change });
  });
}

export function saveOutcome(id: string, { end, verdict, turns }: RunResult): Promise<void> {
  return updateSummary(id, { outcome: { end, verdict, turns } });
}

export async function restoreRun({ run, world }: StoredRun): Promise<Run> {
  if (!world) return run as Run;
  if (!worlds.has(world)) {
    worlds.set(world, (await read('worlds', world))!);
    worldKeys.set(worlds.get(world)!, world);
  }
  return { ...run, domain: worlds.get(world)! };
}

/** Call it for a run that this tab will go on with, so that its next save is known to build on what is stored. */
export function takeUp({ run, revision }: StoredRun): void {
  revisions.set(run.id, revision);
}

export async function loadRun(id: string): Promise<{ run: Run; stored: StoredRun; listed: boolean } | undefined> {
  const [stored, summary] = await Promise.all([read('runs', id), read('summaries', id)]);
  if (!stored) return undefined;
  const run = await restoreRun(stored);
  return { run: summary ? { ...run, name: summary.name } : run, stored, listed: summary !== undefined };
}

/** Deletes runs, and gives a function that puts them back. */
export async function deleteRuns(ids: readonly string[]): Promise<() => Promise<void>> {
  const removed = await transact(['runs', 'summaries', 'worlds'], ({ get, put }) =>
    Promise.all(
      ids.map(async (id) => {
        const [stored, summary] = await Promise.all([get('runs', id), get('summaries', id)]);
        put('runs', id, undefined);
        put('summaries', id, undefined);
        return { id, stored, summary, world: stored?.world ? await get('worlds', stored.world) : undefined };
      }),
    ),
  );
  return () =>
    transact(['runs', 'summaries', 'worlds'], async ({ has, put }) => {
      for (const { id, stored, summary, world } of removed) {
        if (await has('runs', id)) continue;
        put('runs', id, stored);
        put('summaries', id, summary);
        if (world) put('worlds', stored!.world!, world);
      }
    });
}
