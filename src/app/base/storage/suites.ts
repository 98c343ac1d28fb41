import type { DomainRef } from '../../../core/domain/domain.ts';
import { newId } from '../../../core/run/events.ts';
import { domainHashOf, putVersions } from './domain-versions.ts';
import { freeName } from './free-name.ts';
import { asStored, eraseRun, restoreRun } from './runs.ts';
import type { PageStorage, Transaction } from './storage.ts';
import { outcomeOf, prefixOf, runIdOf, totalsOf } from './suite-summary.ts';
import type { RunRecord, Suite, SuiteRow } from './tables.ts';
import { removeUnused } from './unused.ts';

export type SuiteRun = Pick<RunRecord, 'run' | 'sources' | 'originalScenario'>;
export type SuiteFacts = Pick<
  Suite,
  'plan' | 'typedModels' | 'prices' | 'set' | 'awaitsScoring' | 'ofLogs' | 'playedElsewhere' | 'fetched'
>;
/** Gives the fields to change, from the suite as it is stored at that moment. */
export type SuiteChange = (stored: Suite) => Partial<Suite> | undefined;

/** Each value is copied on the page's thread as it is put, so a long list gives way after this many. */
const PUT_AT_ONCE = 100;

async function domainHashesOf(runs: readonly SuiteRun[]): Promise<Map<DomainRef, string>> {
  const own = [...new Set(runs.map(({ run }) => run.domain))].filter((domain) => typeof domain !== 'string');
  return new Map(await Promise.all(own.map(async (domain) => [domain, (await domainHashOf(domain))!] as const)));
}

async function putRuns(
  { put, has }: Transaction,
  runs: readonly SuiteRun[],
  hashes: Map<DomainRef, string>,
): Promise<void> {
  for (const [index, record] of runs.entries()) {
    const { id, domain } = record.run;
    put('runs', id, asStored({ ...record, origin: 'suite' }, hashes.get(domain)));
    if ((index + 1) % PUT_AT_ONCE === 0) await has('runs', id);
  }
}

/** The suite that was made from the published file with this hash, unless it has been deleted. */
export const fetchedSuite = (suites: Suite[], sha256: string | undefined): Suite | undefined =>
  suites.find(({ fetched, deleted }) => fetched && fetched === sha256 && !deleted);

/** Stores a suite and all its runs in one step, so that no reload can leave a part of it. It gets a name of its own. */
export async function addSuite(storage: PageStorage, facts: SuiteFacts, given: readonly SuiteRun[]): Promise<Suite> {
  const id = newId();
  const runs = given.map(({ run: { suite, ...run }, sources }, index) => ({
    run: { ...run, id: runIdOf(id, index) },
    sources,
  }));
  const hashes = await domainHashesOf(runs);
  const versions = new Map([...hashes].map(([domain, hash]) => [hash, domain]));
  return storage.transact(['suites', 'runs', 'domainVersions', 'sqliteFiles'], async (transaction) => {
    const { all, put } = transaction;
    const others = (await all('suites')).filter(({ deleted }) => !deleted);
    const fromAnotherTab = fetchedSuite(others, facts.fetched);
    if (fromAnotherTab) return fromAnotherTab;
    const name = freeName(facts.plan.name, (candidate) => others.some(({ plan }) => plan.name === candidate));
    await putVersions(transaction, versions);
    await putRuns(transaction, runs, hashes);
    const suite: Suite = {
      ...facts,
      id,
      created: Date.now(),
      plan: { ...facts.plan, name },
      domainHashes: [...versions.keys()],
      ...totalsOf(runs.map(({ run }) => run)),
      outcome: outcomeOf(facts.plan, []),
    };
    put('suites', id, suite);
    return suite;
  });
}

/** Gives the suite as it is afterwards, if there is one. */
export function changeSuite(storage: PageStorage, id: string, change: SuiteChange): Promise<Suite | undefined> {
  return storage.transact(['suites'], async ({ get, put }) => {
    const stored = await get('suites', id);
    const fields = stored && change(stored);
    if (!fields) return stored;
    put('suites', id, { ...stored, ...fields });
    return { ...stored, ...fields };
  });
}

/** In the order of the plan. */
export async function loadSuiteRuns(storage: PageStorage, id: string): Promise<SuiteRun[]> {
  const runs: SuiteRun[] = [];
  for (const stored of (await storage.list('runs', prefixOf(id))).values()) {
    const { run, sources, originalScenario } = await restoreRun(storage, stored);
    runs.push({ run, sources, originalScenario });
  }
  return runs;
}

export const loadRows = (storage: PageStorage, id: string): Promise<Map<string, SuiteRow>> =>
  storage.list('rows', prefixOf(id));

export interface SuiteWrite {
  runs?: readonly SuiteRun[];
  /** By run id. A run with no row is not finished. */
  rows?: readonly [string, SuiteRow | undefined][];
  change?: SuiteChange;
}

/** Writes in one step for the work that has claimed the suite. It gives false, and writes nothing, for any other. */
export async function writeAsClaimant(
  storage: PageStorage,
  { id, claim }: Pick<Suite, 'id' | 'claim'>,
  { runs = [], rows = [], change }: SuiteWrite,
): Promise<boolean> {
  const hashes = await domainHashesOf(runs);
  return storage.transact(['suites', 'runs', 'rows'], async (transaction) => {
    const { get, put } = transaction;
    const stored = await get('suites', id);
    if (!stored || stored.claim !== claim) return false;
    await putRuns(transaction, runs, hashes);
    for (const [runId, row] of rows) put('rows', runId, row);
    if (change) put('suites', id, { ...stored, ...change(stored) });
    return true;
  });
}

/** Removes for good the suites that were deleted before this time. */
export async function removeDeletedSuites(storage: PageStorage, before: number): Promise<void> {
  const isDue = (suite: Suite | undefined): boolean => (suite?.deleted ?? Infinity) < before;
  const due = [...(await storage.list('suites')).values()].filter(isDue);
  for (const { id } of due) {
    await storage.transact(['suites', 'rows', 'runs', 'summaries', 'unlisted', 'nextMoves'], async (transaction) => {
      const { get, keys, put } = transaction;
      if (!isDue(await get('suites', id))) return;
      for (const [index, runId] of (await keys('runs', prefixOf(id))).entries()) {
        eraseRun(transaction, runId);
        put('rows', runId, undefined);
        if ((index + 1) % PUT_AT_ONCE === 0) await get('suites', id);
      }
      put('suites', id, undefined);
    });
  }
  if (due.length > 0) await removeUnused(storage);
}
