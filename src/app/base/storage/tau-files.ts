import {
  isTau2Domain,
  TAU2_DOMAINS,
  TAU2_TASK_FILES,
  TAU_DOMAINS,
  TAU_FILES,
  type TauDomainName,
  type TauFile,
  type TauFiles,
} from '../../../domains/tau/data.ts';
import { storage } from './page-storage.ts';

export const tasksOf = (domain: TauDomainName): TauFile[] => (isTau2Domain(domain) ? TAU2_TASK_FILES[domain] : []);

/** A file's key in storage: the first domain that needs it. Tasks lie apart, so that a replay does not read them. */
export function keyOf(file: TauFile): string {
  const needing = TAU_DOMAINS.find((domain) => TAU_FILES[domain].includes(file));
  return needing ?? `${TAU2_DOMAINS.find((domain) => TAU2_TASK_FILES[domain].includes(file))}/tasks`;
}

const keysOf = (files: TauFile[]): string[] => [...new Set(files.map(keyOf))];

/** What is stored of one domain's files. */
export async function storedFiles(files: TauFile[]): Promise<TauFiles> {
  return Object.assign({}, ...(await Promise.all(keysOf(files).map((key) => storage.read('files', key)))));
}

export const storedData = (domain: TauDomainName): Promise<TauFiles> => storedFiles(TAU_FILES[domain]);

export async function missingFiles(files: TauFile[]): Promise<TauFile[]> {
  const stored = await storedFiles(files);
  return files.filter(({ name }) => !stored[name]);
}

export function keepFile(file: TauFile, bytes: Uint8Array): Promise<void> {
  const key = keyOf(file);
  return storage.transact(['files'], async ({ get, put }) =>
    put('files', key, { ...(await get('files', key)), [file.name]: bytes }),
  );
}

/** Removes a domain's data and task files, and gives the way to undo that. */
export async function removeTauData(domain: TauDomainName): Promise<() => Promise<void>> {
  const keys = keysOf([...TAU_FILES[domain], ...tasksOf(domain)]);
  const held = await Promise.all(keys.map(async (key) => [key, await storage.read('files', key)] as const));
  await storage.write(
    'files',
    keys.map((key) => [key, undefined]),
  );
  return () =>
    storage.write(
      'files',
      held.flatMap(([key, files]) => (files ? [[key, files]] : [])),
    );
}
