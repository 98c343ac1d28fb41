import type { Remote } from 'comlink';
import { toProblem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { pinDomain } from '../../../domains/names.ts';
import { everyBuiltInScenario } from '../../../domains/sets.ts';
import type { Imported } from '../../../formats/import.ts';
import type { Entry } from '../../../formats/importer/parse.ts';
import { type ImportContext, resolveEntries } from '../../../formats/importer/resolve.ts';
import type { Background } from '../../base/background/background.worker.ts';
import { inBackground } from '../../base/background/in-background.ts';
import { engine } from '../../base/engine/engine.ts';
import { ensureTauData } from '../../base/files/ensure-tau-data.ts';
import { refuseIfTooLarge } from '../../base/files/file-bytes.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { currentLang } from '../../base/ui/language.ts';
import { fitsDomain } from './fits-domain.ts';

async function knownScenarios(): Promise<Scenario[]> {
  const own = [...(await storage.list('scenarios')).values()].map(({ scenario }) => scenario).reverse();
  return [
    ...own,
    ...(await Promise.all(DOMAINS_WITH_SETS.map((domain) => everyBuiltInScenario(domain, currentLang())))).flat(),
  ];
}

async function* entriesOf(worker: Remote<Background>, file: File): AsyncGenerator<Entry> {
  await worker.parse(file);
  for (let batch = await worker.takeEntries(); batch.length > 0; batch = await worker.takeEntries()) yield* batch;
}

/** Reads a file in a worker, so that the page stays alive however large it is. Logs that name no scenario get `open`'s, if they fit it. */
export async function readFile(file: File, open: Run | undefined, signal?: AbortSignal): Promise<Imported> {
  refuseIfTooLarge(file);
  const context: ImportContext = {
    resolveDomain: (name) => resolveDomain(storage, name),
    describe: (domain) => ensureTauData(domain).then(() => engine.describe(domain)),
    knownScenarios,
  };
  const imported = await inBackground((worker) => resolveEntries(file.name, entriesOf(worker, file), context), signal);
  const adopted = new Set(open && (await fitsDomain(engine, imported.unnamed, open)) ? imported.unnamed : []);
  const runs = imported.runs.flatMap((run) => {
    if (adopted.has(run)) return [{ ...run, scenario: open!.scenario, domain: open!.domain }];
    try {
      return [{ ...run, domain: pinDomain(run.domain) }];
    } catch (error) {
      imported.problems.push({ ...toProblem(error), file: file.name });
      return [];
    }
  });
  return { ...imported, runs };
}
