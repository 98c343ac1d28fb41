import { RehearsalError, toProblem } from '../../../core/problem.ts';
import {
  TAU_DOMAINS,
  TAU_FILES,
  pinnedAs,
  urlOf,
  type TauDomainName,
  type Upstream,
} from '../../../domains/tau/data.ts';
import { storage } from '../storage/page-storage.ts';
import { bytesOf } from './file-bytes.ts';

export const hasTauName = ({ name }: File): boolean =>
  TAU_DOMAINS.some((domain) => TAU_FILES[domain].some((file) => file.name === name));

export async function missingFiles(domain: TauDomainName): Promise<string[]> {
  const stored = (await storage.read('files', domain)) ?? {};
  return TAU_FILES[domain].map(({ name }) => name).filter((name) => !stored[name]);
}

/** Both domains have a `users.json` and a `wiki.md`, so a file's hash says whose it is. It gives the files that are neither's. */
export async function keepTauFiles(files: File[]): Promise<File[]> {
  const others = new Set(files);
  for (const file of files.filter(hasTauName)) {
    const bytes = await bytesOf(file);
    const [pinned] = await pinnedAs(Object.values(TAU_FILES).flat(), bytes);
    if (!pinned) continue;
    others.delete(file);
    await storage.transact(['files'], async ({ get, put }) => {
      for (const domain of TAU_DOMAINS.filter((each) => TAU_FILES[each].includes(pinned)))
        put('files', domain, { ...(await get('files', domain)), [pinned.name]: bytes });
    });
  }
  return [...others];
}

export async function keepOnlyTauFiles(files: File[]): Promise<void> {
  const altered = (await keepTauFiles(files)).map(({ name }) => name);
  if (altered.length > 0) throw new RehearsalError({ code: 'data_altered', name: altered.join(', ') });
}

/** A file from upstream's repository, at the one commit that we reproduce. */
export async function fetchUpstream(file: Upstream & { name: string; path: string }): Promise<File> {
  const { name } = file;
  try {
    const response = await fetch(urlOf(file));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new File([await response.blob()], name);
  } catch (error) {
    throw new RehearsalError({ code: 'download_failed', name, detail: toProblem(error).detail });
  }
}

export async function fetchTauData(domain: TauDomainName): Promise<void> {
  const missing = await missingFiles(domain);
  await keepOnlyTauFiles(
    await Promise.all(TAU_FILES[domain].filter(({ name }) => missing.includes(name)).map(fetchUpstream)),
  );
}
