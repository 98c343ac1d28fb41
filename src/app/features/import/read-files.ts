import { proxy, type Remote } from 'comlink';
import type { DomainRef } from '../../../core/domain/domain.ts';
import { RehearsalError } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { pinDomain } from '../../../domains/names.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import type { Imported } from '../../../formats/import.ts';
import type { Background } from '../../base/background/background.worker.ts';
import { inBackground } from '../../base/background/in-background.ts';
import { engine } from '../../base/engine/engine.ts';
import { ensureTauData } from '../../base/files/ensure-tau-data.ts';
import { refuseIfTooLarge } from '../../base/files/file-bytes.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { currentLang } from '../../base/ui/language.ts';

export type FileContent = Omit<Imported, 'scenarioRecords'>;

async function knownScenarios(): Promise<Scenario[]> {
  const own = [...(await storage.list('scenarios')).values()].map(({ scenario }) => scenario).reverse();
  return [
    ...own,
    ...(await Promise.all(DOMAINS_WITH_SETS.map((domain) => builtInScenarios(domain, currentLang())))).flat(),
  ];
}

/** Reads a file in a worker, so that the page stays alive however large it is. Nothing is stored. */
export async function readFile(file: File, open: Run | undefined, signal?: AbortSignal): Promise<FileContent> {
  refuseIfTooLarge(file);
  const describe = async (domain: DomainRef): ReturnType<typeof engine.describe> => {
    await ensureTauData(domain);
    return engine.describe(domain);
  };
  const read = async (reader: Remote<Background>): Promise<FileContent> => {
    const content = await reader.read(
      file.name,
      file,
      proxy({ resolveDomain: (name: string) => resolveDomain(storage, name), describe, knownScenarios }),
      open && { scenario: open.scenario, domain: open.domain },
    );
    const runs: Run[] = [];
    for (let batch = await reader.takeRuns(); batch.length > 0; batch = await reader.takeRuns()) {
      for (const run of batch) {
        try {
          runs.push({ ...run, domain: pinDomain(run.domain) });
        } catch (error) {
          content.problems.push({ ...(error as RehearsalError).problem, file: file.name });
        }
      }
    }
    return { ...content, runs };
  };
  return inBackground(read, signal);
}
