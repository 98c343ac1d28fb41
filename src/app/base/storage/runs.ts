import { haveSameKey } from '../../../core/domain/ref.ts';
import { jsonEqual } from '../../../core/json.ts';
import { newId, type Run } from '../../../core/run/events.ts';
import type { RunResult } from '../../../core/scorers/result.ts';
import { domainHashOf, domainVersion, putVersions, readVersion } from './domain-versions.ts';
import { ownDomains } from './domains.ts';
import type { PageStorage, Transaction } from './storage.ts';
import { summaryOf } from './summary.ts';
import type { RunRecord, RunSummary, StoredRun, TableName } from './tables.ts';
import { removeUnused } from './unused.ts';

/** A run as a tab holds it. */
export interface HeldRun extends RunRecord {
  /** Whether it is listed under Runs. */
  listed: boolean;
  /** The stored revision that it builds on. Absent while it is not stored. */
  revision?: string;
}

/** A save gives the new revision, unless the stored run is no longer the one that it builds on. */
export type Saved =
  { revision: string; refused?: undefined } | { refused: 'changed' | 'deleted'; revision?: undefined };

const RUN_TABLES: TableName[] = ['runs', 'summaries', 'unlisted', 'nextMoves', 'domainVersions', 'sqliteFiles'];
/** How many unlisted runs stay, for Back and for other tabs. */
const UNLISTED_KEPT = 200;

/** A run as it is stored, under a new revision. `domainHash` stands for a user's domain. */
export function asStored(record: RunRecord, domainHash: string | undefined): StoredRun {
  const { run, origin, sources, forkedFrom, originalScenario } = record;
  const bare = { ...run, domain: domainHash ? undefined : (run.domain as string) };
  return { run: bare, domainHash, origin, sources, forkedFrom, originalScenario, revision: newId() };
}

async function putRun({ get, put }: Transaction, held: HeldRun, domainHash: string | undefined): Promise<Saved> {
  const { run, listed, revision: expected } = held;
  const stored = await get('runs', run.id);
  if (stored?.revision !== expected) return { refused: stored ? 'changed' : 'deleted' };
  const next = asStored(held, domainHash);
  const { revision } = next;
  put('runs', run.id, next);
  if (held.origin === 'suite') return { revision };
  const old = await get('summaries', run.id);
  if (listed || old) put('summaries', run.id, summaryOf(old ? { ...run, name: old.name } : run, domainHash));
  put('unlisted', run.id, listed || old ? undefined : { updated: Date.now(), domainHash });
  return { revision };
}

/** Saves runs in one step. One that another tab has changed or deleted meanwhile is left alone. */
export async function saveRuns(storage: PageStorage, runs: readonly HeldRun[]): Promise<Saved[]> {
  const hashes = await Promise.all(runs.map(({ run }) => domainHashOf(run.domain)));
  return storage.transact(RUN_TABLES, async (transaction) => {
    const saved = await Promise.all(runs.map((held, index) => putRun(transaction, held, hashes[index])));
    await putVersions(
      transaction,
      runs.flatMap(({ run }, index) => (saved[index]!.refused ? [] : [[hashes[index], run.domain] as const])),
    );
    return saved;
  });
}

/** Lists runs from a file as the user's own. Those with no date are dated so that they keep the file's order. */
export async function addRuns(storage: PageStorage, runs: readonly Run[]): Promise<void> {
  const now = Date.now();
  const dated = runs.map((run, index) => ({ ...run, date: run.date ?? new Date(now - index).toISOString() }));
  const own = [...(await ownDomains(storage)).values()];
  const ownOf = ({ domain }: Run): string | undefined => own.find(({ source }) => haveSameKey(source, domain))?.id;
  await saveRuns(
    storage,
    dated.map((run) => ({ run, origin: 'own', listed: true, sources: { domain: ownOf(run) } })),
  );
}

export async function restoreRun(
  storage: PageStorage,
  { run, domainHash, ...record }: StoredRun,
  summary?: RunSummary,
): Promise<HeldRun> {
  const domain = domainHash ? (await domainVersion(storage, domainHash))! : run.domain!;
  return { ...record, run: { ...run, domain, ...(summary && { name: summary.name }) }, listed: summary !== undefined };
}

export async function loadRun(storage: PageStorage, id: string): Promise<HeldRun | undefined> {
  const [stored, summary] = await Promise.all([storage.read('runs', id), storage.read('summaries', id)]);
  return stored && restoreRun(storage, stored, summary);
}

/** Those of the runs that are stored. */
export async function loadRuns(storage: PageStorage, ids: readonly string[]): Promise<Run[]> {
  const runs: Run[] = [];
  for (const id of ids) {
    const loaded = await loadRun(storage, id);
    if (loaded) runs.push(loaded.run);
  }
  return runs;
}

export function renameRun(storage: PageStorage, id: string, name: string | undefined): Promise<void> {
  return storage.transact(['summaries'], async ({ get, put }) => {
    const summary = await get('summaries', id);
    if (summary) put('summaries', id, { ...summary, name });
  });
}

/** Notes in the list what runs came to, each only if the revision that was scored is still the stored one. */
export function saveOutcomes(storage: PageStorage, scored: readonly [HeldRun, RunResult][]): Promise<unknown> {
  return storage.transact(['runs', 'summaries'], ({ get, put }) =>
    Promise.all(
      scored.map(async ([{ run, revision }, { end, verdict, turns }]) => {
        const [stored, summary] = await Promise.all([get('runs', run.id), get('summaries', run.id)]);
        const outcome = { ...(end && { end }), verdict, turns };
        if (summary && stored?.revision === revision && !jsonEqual(summary.outcome, outcome))
          put('summaries', run.id, { ...summary, outcome });
      }),
    ),
  );
}

/** Removes a run from every table that has it. */
export function eraseRun({ put }: Transaction, id: string): void {
  for (const table of ['runs', 'summaries', 'unlisted', 'nextMoves'] as const) put(table, id, undefined);
}

/** Deletes runs, and gives a function that puts them back. */
export async function deleteRuns(storage: PageStorage, ids: readonly string[]): Promise<() => Promise<void>> {
  const removed = await storage.transact(RUN_TABLES, async (transaction) => {
    const { get } = transaction;
    const runs = await Promise.all(
      ids.map((id) => Promise.all([get('runs', id), get('summaries', id), get('nextMoves', id)])),
    );
    const hashes = [...new Set(runs.flatMap(([stored]) => stored?.domainHash ?? []))];
    const versions = await Promise.all(hashes.map(async (hash) => [hash, await readVersion(get, hash)] as const));
    for (const id of ids) eraseRun(transaction, id);
    return { runs, versions };
  });
  await removeUnused(storage);
  return () =>
    storage.transact(RUN_TABLES, async (transaction) => {
      const { get, put } = transaction;
      await putVersions(transaction, removed.versions);
      for (const [stored, summary, nextMove] of removed.runs) {
        if (!stored || !summary) continue;
        const { id } = summary;
        // A run that was still open may have gone on since, and then holds all of this one.
        const later = (await get('summaries', id)) && (await get('runs', id));
        if (later && later.run.events.length >= stored.run.events.length) continue;
        put('runs', id, stored);
        put('summaries', id, summary);
        put('unlisted', id, undefined);
        put('nextMoves', id, nextMove);
      }
    });
}

export async function removeOldUnlistedRuns(storage: PageStorage): Promise<void> {
  const entries = [...(await storage.list('unlisted'))].sort(([, a], [, b]) => b.updated - a.updated);
  if (entries.length <= UNLISTED_KEPT) return;
  await storage.transact(RUN_TABLES, async (transaction) => {
    for (const [id] of entries.slice(UNLISTED_KEPT))
      if (await transaction.get('unlisted', id)) eraseRun(transaction, id);
  });
  await removeUnused(storage);
}
