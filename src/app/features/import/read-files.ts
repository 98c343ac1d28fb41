import type { Remote } from 'comlink';
import { domainKey } from '../../../core/domain/ref.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import { onDomain, type Scenario } from '../../../core/scenario/scenario.ts';
import { pinDomain } from '../../../domains/names.ts';
import { everyBuiltInScenario } from '../../../domains/sets.ts';
import type { Imported } from '../../../formats/import.ts';
import type { Entry } from '../../../formats/importer/format.ts';
import { type ImportContext, resolveEntries } from '../../../formats/importer/resolve.ts';
import type { Background } from '../../base/background/background.worker.ts';
import { inBackground } from '../../base/background/in-background.ts';
import { engine } from '../../base/engine/engine.ts';
import { ensureTauData } from '../../base/files/ensure-tau-data.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { currentLang } from '../../base/ui/language.ts';
import { fitsDomain } from './fits-domain.ts';
import type { Gathered } from './gather.ts';

async function knownScenarios(): Promise<Scenario[]> {
  const own = [...(await storage.list('scenarios')).values()].map(({ scenario }) => scenario).reverse();
  return [
    ...own,
    ...(await Promise.all(DOMAINS_WITH_SETS.map((domain) => everyBuiltInScenario(domain, currentLang())))).flat(),
  ];
}

async function* entriesOf(worker: Remote<Background>, { file, beside }: Gathered): AsyncGenerator<Entry> {
  await worker.parse(file, beside);
  for (let batch = await worker.takeEntries(); batch.length > 0; batch = await worker.takeEntries()) yield* batch;
}

/** Gives a function that tells why a run cannot be replayed here. It tries each domain and setup once. */
function stageChecker(): (run: Run) => Promise<Problem | undefined> {
  const tried = new Map<string, Map<string, Problem | undefined>>();
  return async (run) => {
    const setups = tried.get(domainKey(run.domain)) ?? new Map<string, Problem | undefined>();
    const key = JSON.stringify([run.scenario.setup, run.scenario.checks, run.oldArithmetic]);
    if (setups.size === 0) await ensureTauData(run.domain);
    if (!setups.has(key)) {
      // A run whose own preparation fails still loads, as an error.
      const replaying = engine
        .replay({ ...run, scenario: { ...run.scenario, prepare: [] }, events: [] })
        .finally(() => engine.close(run.id));
      tried.set(domainKey(run.domain), setups.set(key, await replaying.then(() => undefined, toProblem)));
    }
    return setups.get(key);
  };
}

interface Reading {
  /** Logs that name no scenario get this run's, if they fit it. */
  open?: Run;
  /** The domain whose folder the file lies in. Its scenarios are on that, whatever they name. */
  domain?: DomainSource;
  signal?: AbortSignal;
}

/** Reads a file in a worker, so that the page stays alive however large it is. */
export async function readFile(gathered: Gathered, { open, domain: own, signal }: Reading = {}): Promise<Imported> {
  const context: ImportContext = {
    resolveDomain: (name) => own ?? resolveDomain(storage, name),
    describe: (domain) => ensureTauData(domain).then(() => engine.describe(domain)),
    knownScenarios,
  };
  const imported = await inBackground(
    (worker) => resolveEntries(gathered.path, entriesOf(worker, gathered), context),
    signal,
  );
  const adopted = new Set(open && (await fitsDomain(engine, imported.unnamed, open)) ? imported.unnamed : []);
  const refusalOf = stageChecker();
  const runs: Run[] = [];
  for (const given of imported.runs) {
    const run = adopted.has(given) ? { ...given, scenario: open!.scenario, domain: open!.domain } : given;
    const refusal = await refusalOf(run);
    if (!refusal) runs.push({ ...run, domain: pinDomain(run.domain) });
    else if (!imported.problems.includes(refusal))
      imported.problems.push(Object.assign(refusal, { file: gathered.path }));
    signal?.throwIfAborted();
  }
  const scenarios = own ? imported.scenarios.map((scenario) => onDomain(scenario, own.id)) : imported.scenarios;
  return { ...imported, scenarios, runs };
}
