import { newId, type Run } from '../../../core/run/events.ts';
import { withScenario } from '../../../core/run/new-run.ts';
import { reopen } from '../../../core/run/reopen.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../../core/scenario/scenario.ts';
import { runWriter } from '../../../formats/run-file.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { ROLES } from '../../../players/cast.ts';
import { isReady } from '../../base/players/models.ts';
import { go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { restoreRun } from '../../base/storage/runs.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { download } from '../../base/ui/download.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { prefixOf, runIdOf, useSuites } from './store.ts';
import { SuiteWork } from './work.ts';

export const saveSuite = (suite: Suite): Promise<void> => storage.write('suites', [[suite.id, suite]]);

/** With `playing`, the runs are played. Without it they are only scored, so a file never starts a request. */
export async function createSuite(
  facts: Pick<Suite, 'name' | 'playing' | 'prices' | 'set'>,
  given: Run[],
): Promise<void> {
  const id = newId();
  const runs = given.map((run, index) => ({ ...run, id: runIdOf(id, index) }));
  const worlds = await Promise.all([...new Set(runs.map(({ domain }) => domain))].map(worldKeyOf));
  const suite: Suite = {
    ...facts,
    id,
    created: Date.now(),
    total: runs.length,
    worlds: [...new Set(worlds)].filter((key) => key !== undefined),
  };
  await saveSuite(suite);
  void reporting(() =>
    new SuiteWork(suite).run(async (work) => {
      await work.store(runs);
      await (suite.playing ? work.play(runs) : work.score(runs));
    }),
  );
  go(['suites', id]);
}

export async function runsOf({ id }: Suite): Promise<Run[]> {
  const stored = [...(await storage.list('runs', prefixOf(id))).values()];
  stored.forEach(takeUp);
  return Promise.all(stored.map(restoreRun));
}

async function workOn(suite: Suite, work: Parameters<SuiteWork['run']>[0]): Promise<void> {
  await new SuiteWork(suite, await storage.list('rows', prefixOf(suite.id))).run(work);
}

/** After a reload the key is gone, unless it was remembered. */
function lacksKey(runs: Run[]): boolean {
  const lacks = ROLES.some((role) => runs.some(({ settings }) => settings[role]?.kind === 'model') && !isReady(role));
  if (lacks) openDialog({ kind: 'models', props: {} });
  return lacks;
}

const rowsOf = ({ id }: Suite): ReturnType<typeof useSuites.getState>[string]['rows'] => useSuites.getState()[id]?.rows;

export function resumeSuite(suite: Suite): Promise<void> {
  return workOn(suite, async (work) => {
    const stored = await runsOf(suite);
    if (stored.length < suite.total) {
      notify({ text: suitesMessages[currentLang()].partlyStored(stored.length, suite.total), failed: true });
      await saveSuite({ ...suite, total: stored.length });
    }
    const runs = stored.filter(({ id }) => !rowsOf(suite)?.has(id));
    if (!suite.playing) await work.score(runs);
    else if (!lacksKey(runs)) await work.play(runs);
  });
}

/** Each goes on from its last message, so nothing that was paid for is asked for again. */
export function retryErrors(suite: Suite): Promise<void> {
  return workOn(suite, async (work) => {
    const runs = (await runsOf(suite)).flatMap((run) => {
      const row = rowsOf(suite)?.get(run.id);
      if (row?.verdict !== 'error') return [];
      return row.end === 'ERROR'
        ? [reopen(run)]
        : [{ ...run, events: run.events.filter(({ type }) => type !== 'judge') }];
    });
    if (lacksKey(runs)) return;
    await storage.write(
      'rows',
      runs.map(({ id }) => [id, undefined]),
    );
    await work.store(runs);
    await work.play(runs);
  });
}

const identity = ({ id, domain = DEFAULT_DOMAIN, lang = 'en' }: Scenario): string => JSON.stringify([id, domain, lang]);

/** Scores the runs again by the user's saved scenarios of the same ids: those of the suite's own set first. */
export function rescore(suite: Suite): Promise<void> {
  return workOn(suite, async (work) => {
    const saved = [...(await storage.list('scenarios')).values()].sort(
      (a, b) => Number(a.set === suite.set) - Number(b.set === suite.set),
    );
    const edited = new Map(saved.map(({ scenario }) => [identity(scenario), scenario]));
    const outdated = (await runsOf(suite)).flatMap((run) => {
      const scenario = edited.get(identity(run.scenario));
      return scenario && JSON.stringify(scenario) !== JSON.stringify(run.scenario) ? [withScenario(run, scenario)] : [];
    });
    const runs = outdated.filter((run) => run !== undefined);
    const finished = runs.filter(({ id }) => rowsOf(suite)?.has(id));
    await storage.write(
      'rows',
      finished.map(({ id }) => [id, undefined]),
    );
    await work.store(runs);
    await work.score(finished);
    notify({ text: suitesMessages[currentLang()].rescored(finished.length, outdated.length - runs.length) });
  });
}

export async function exportSuite(suite: Suite): Promise<void> {
  const writeRun = runWriter();
  const parts: Blob[] = [];
  const runs = (await runsOf(suite)).filter(({ events }) => events.length > 0);
  while (runs.length > 0) {
    parts.push(
      new Blob(
        runs
          .splice(0, 200)
          .map((run) => writeRun(run, rowsOf(suite)?.get(run.id) ?? { hash: '', verdict: 'unscored' })),
      ),
    );
    await new Promise((resolve) => setTimeout(resolve));
  }
  download(`${suite.name}.jsonl`, parts);
}
