import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isTau2Domain, TAU_FILES, TAU_FOLDERS, type TauDomainName, type TauFiles } from '../domains/tau/data.ts';

const ifPresent = (path: string): string | undefined => (existsSync(path) ? path : undefined);
const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
const { TAU_DATA, TAU2_DATA, TAU2_CALLS } = process.env;

function folderHolding(file: string, folder: string): string | undefined {
  return ifPresent(join(folder, file)) && resolve(folder);
}

/** A folder with `airline/`, `retail/` and `runs/`. The data is not ours to commit, so it may be absent. */
export const tauDir = folderHolding('airline/wiki.md', TAU_DATA || join(projectRoot, '../shared/tau-bench'));

/** The same for tau2-bench, with `telecom/` too. */
export const tau2Dir = folderHolding('telecom/db.toml', TAU2_DATA || TAU_DATA || join(projectRoot, '../shared/tau2'));

/** Calls recorded from upstream's tools, with their results and the rows that they changed. */
export const tauCallsFile = tauDir && ifPresent(join(tauDir, '../cases/tau-calls.jsonl'));
export const tau2CallsFile = tau2Dir && ifPresent(TAU2_CALLS || join(tau2Dir, '../cases/tau2-calls.jsonl'));

/** A suite's title, which gives the reason when the suite is skipped for want of `path`. */
export function tauTitle(title: string, path: string | undefined): string {
  return path ? title : `${title} (skipped: tau-bench's data is absent; set TAU_DATA and TAU2_DATA)`;
}

export function readTauFiles(domain: TauDomainName): TauFiles {
  const root = isTau2Domain(domain) ? tau2Dir : tauDir;
  if (!root) throw new Error("tau-bench's data is absent; set TAU_DATA and TAU2_DATA");
  const folder = join(root, TAU_FOLDERS[domain]);
  return Object.fromEntries(
    TAU_FILES[domain].map(({ name }) => [name, new Uint8Array(readFileSync(join(folder, name)))]),
  );
}
