import type { IDBPTransaction } from 'idb';
import type { DomainSource } from '../../../core/domain/source.ts';
import {
  runFromVersion1,
  rowFromVersion1,
  lessonFromVersion1,
  scenarioFromVersion1,
} from '../../../formats/version-1.ts';
import type { SuitePlan } from '../../../core/run/events.ts';
import { modelsThatDiffer, planOfRuns } from '../../../suites/plan.ts';
import { withFileApart } from './sqlite-files.ts';
import type { Transaction } from './storage.ts';
import { outcomeOf, prefixOf, suiteIdOf, totalsOf } from './suite-summary.ts';
import { wordsOf } from './summary.ts';
import { type StoredRun, type StoredSource, type Suite, type SuiteRow, type Tables } from './tables.ts';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

const PAGE = 200;

/** Puts what `change` gives in place of each of a table's values. */
async function rewrite(
  transaction: Upgrading,
  table: string,
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- no type describes an older version
  change: (value: any, key: string) => unknown,
): Promise<void> {
  const store = transaction.objectStore(table);
  for (let range: IDBKeyRange | undefined, full = true; full;) {
    const [keys, values] = await Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
    await Promise.all(keys.map(async (key, index) => store.put(await change(values[index], key as string), key)));
    full = keys.length === PAGE;
    if (full) range = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

/** Each suite gains its plan and its totals, which its runs and rows give. */
async function suitesFromVersion1(transaction: Upgrading): Promise<void> {
  const [runStore, rowStore] = [transaction.objectStore('runs'), transaction.objectStore('rows')];
  const rangeOf = (id: string): IDBKeyRange => IDBKeyRange.bound(prefixOf(id), `${prefixOf(id)}\uffff`);
  await rewrite(transaction, 'suites', async ({ name, total, playing, worlds, ...kept }, id): Promise<Suite> => {
    const runs = ((await runStore.getAll(rangeOf(id))) as StoredRun[]).map(({ run }) => run);
    const rows: SuiteRow[] = await rowStore.getAll(rangeOf(id));
    const plan: SuitePlan = { ...planOfRuns(name, runs), total, ...playing };
    return {
      ...kept,
      plan,
      typedModels: modelsThatDiffer(plan, runs),
      domainHashes: worlds,
      ...totalsOf(runs),
      outcome: outcomeOf(plan, rows),
      awaitsScoring: !playing && rows.length < runs.length,
    };
  });
  // A suite that was deleted just before its tab closed left its runs behind.
  const suiteIds = await transaction.objectStore('suites').getAllKeys();
  for (const id of new Set(((await runStore.getAllKeys()) as string[]).map(suiteIdOf))) {
    if (id && !suiteIds.includes(id)) await Promise.all([runStore.delete(rangeOf(id)), rowStore.delete(rangeOf(id))]);
  }
}

/** What version 1 kept under its name has that name as its id, so old addresses and drafts still find it. */
export async function fromVersion1(transaction: Upgrading): Promise<void> {
  const domainIds = await transaction.objectStore('domains').getAllKeys();
  const domainIdByHash = new Map<string | undefined, string>();
  const versions = transaction.objectStore('domainVersions');
  for (const hash of await versions.getAllKeys()) {
    const { id }: DomainSource = await versions.get(hash);
    if (domainIds.includes(id)) domainIdByHash.set(hash as string, id);
  }
  const summaries = transaction.objectStore('summaries');
  await rewrite(transaction, 'runs', async ({ run: old, world: domainHash, revision }, id): Promise<StoredRun> => {
    const run: StoredRun['run'] = runFromVersion1(old);
    const summary = await summaries.get(id);
    if (summary) {
      // The outcome is left out, to be scored afresh.
      const { world, outcome, ...kept } = summary;
      await summaries.put({ ...kept, domainHash, words: wordsOf(run) } satisfies Tables['summaries'], id);
      run.date = new Date(summary.updated).toISOString();
    }
    // A run with a claim came from someone else, whose domain may only share a name with the user's.
    const sources = { domain: run.claimedHash === undefined ? domainIdByHash.get(domainHash) : undefined };
    return { run, domainHash, origin: summary ? 'own' : 'suite', sources, revision: String(revision) };
  });
  await rewrite(transaction, 'domains', (domain, id): Tables['domains'] => ({ ...domain, id }));
  await rewrite(transaction, 'scenarios', (old): Tables['scenarios'] => ({
    ...old,
    scenario: scenarioFromVersion1(old.scenario),
  }));
  await rewrite(transaction, 'rows', rowFromVersion1);
  await rewrite(transaction, 'lessons', (old, id): Tables['lessons'] => ({ id, lesson: lessonFromVersion1(old) }));
  await suitesFromVersion1(transaction);
}

/** Each SQLite file leaves the domains and versions that held a copy of it. */
export async function fromVersion2(transaction: Upgrading): Promise<void> {
  const tables: Pick<Transaction, 'has' | 'put'> = {
    has: async (table, key) => (await transaction.objectStore(table).count(key)) > 0,
    // A failure aborts the upgrade, and is seen there.
    put: (table, key, value) =>
      void transaction
        .objectStore(table)
        .put(value, key)
        .catch(() => {}),
  };
  const apart = (source: DomainSource): Promise<StoredSource> => withFileApart(tables, source);
  await rewrite(transaction, 'domains', async (domain) => ({ ...domain, source: await apart(domain.source) }));
  await rewrite(transaction, 'domainVersions', apart);
}
