import type { Run } from '../../../core/run/events.ts';
import { withScenario } from '../../../core/run/rescore.ts';
import { domainNameOf, onDomain, sameScenario, editKey, type Scenario } from '../../../core/scenario/scenario.ts';
import { scoreRuns } from '../../../suites/play.ts';
import { ownDomains } from '../../base/storage/domains.ts';
import type { PageStorage } from '../../base/storage/storage.ts';
import type { SuiteRun } from '../../base/storage/suites.ts';
import type { SuiteWork } from './work.ts';

/** How many finished runs Re-score did each thing to. */
export interface Rescored {
  /** Scored by an edit. */
  edited: number;
  /** Scored by the scenario that they were played on, since its edit is gone. */
  restored: number;
  /** Not scored by their scenario as it now is, which would have changed the conversation itself. */
  outdated: number;
}

const originalOf = ({ run, originalScenario }: SuiteRun): Scenario => originalScenario ?? run.scenario;

/** Gives a function that finds the saved form of a run's scenario: the one that it was made from, or else one of the same key. */
async function savedScenarios(storage: PageStorage, set?: string): Promise<(run: SuiteRun) => Scenario | undefined> {
  const [scenarios, domains] = await Promise.all([storage.list('scenarios'), ownDomains(storage)]);
  // The last of a key is used: that of the suite's own set, or else the newest.
  const ranked = [...scenarios.values()].sort((a, b) => Number(a.set === set) - Number(b.set === set));
  const byKey = new Map(ranked.map(({ scenario }) => [editKey(scenario), scenario]));
  return (record) => {
    const { sources = {} } = record;
    const original = originalOf(record);
    const saved = sources.scenario ? scenarios.get(sources.scenario)?.scenario : byKey.get(editKey(original));
    // The user's domain may have had another name when the run was played.
    const onItsDomain = saved && sources.domain && domains.get(sources.domain)?.source.id === saved.domain;
    return onItsDomain ? onDomain(saved, domainNameOf(original)) : saved;
  };
}

/** Puts each run under its scenario as that is now saved, or back under its original where no edit applies. */
export async function rescore(work: SuiteWork): Promise<Rescored> {
  const { engine, storage } = work.parts;
  const savedFor = await savedScenarios(storage, work.suite.set);
  const counts: Rescored = { edited: 0, restored: 0, outdated: 0 };
  const changed = [...work.runs.values()].flatMap((record): SuiteRun[] => {
    const original = originalOf(record);
    const wanted = savedFor(record) ?? original;
    const under = (scenario: Scenario): Run | undefined =>
      sameScenario(scenario, record.run.scenario) ? record.run : withScenario(record.run, scenario);
    const applied = under(wanted);
    if (!applied && work.rows.has(record.run.id)) counts.outdated += 1;
    const run = applied ?? under(original) ?? record.run;
    if (run === record.run) return [];
    return [{ ...record, run, originalScenario: sameScenario(run.scenario, original) ? undefined : original }];
  });

  const finished = changed.filter(({ run }) => work.rows.has(run.id));
  await work.revise(changed.filter(({ run }) => !work.rows.has(run.id)));
  work.begin('scoring', finished.length);
  await scoreRuns(
    engine,
    finished.map(({ run }) => run),
    (scored, index) => {
      work.finish(scored, finished[index]);
      counts[finished[index]!.originalScenario ? 'edited' : 'restored'] += 1;
    },
    work.signal,
  );
  return counts;
}
