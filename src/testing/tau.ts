import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TAU_FILES, TAU_FOLDERS, type TauDomainName, type TauFiles } from '../domains/tau/data.ts';

const ifPresent = (path: string): string | undefined => (existsSync(path) ? path : undefined);
const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** A folder with `airline/`, `retail/` and `runs/`. The data is not ours to commit, so it may be absent. */
export const tauDir = ifPresent(resolve(process.env.TAU_DATA || join(projectRoot, '../shared/tau-bench')));

/** Calls recorded from upstream's tools, with their results and the rows that they changed. */
export const tauCallsFile = tauDir && ifPresent(join(tauDir, '../cases/tau-calls.jsonl'));

/** A suite's title, which gives the reason when the suite is skipped for want of `path`. */
export function tauTitle(title: string, path: string | undefined): string {
  return path ? title : `${title} (skipped: tau-bench's data is absent; set TAU_DATA)`;
}

export function readTauFiles(domain: TauDomainName): TauFiles {
  if (!tauDir) throw new Error("tau-bench's data is absent; set TAU_DATA");
  const folder = join(tauDir, TAU_FOLDERS[domain]);
  return Object.fromEntries(
    TAU_FILES[domain].map(({ name }) => [name, new Uint8Array(readFileSync(join(folder, name)))]),
  );
}
