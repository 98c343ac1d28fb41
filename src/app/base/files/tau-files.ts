import { RehearsalError } from '../../../core/problem.ts';
import {
  isTau2Domain,
  pinnedAs,
  TAU2_DOMAINS,
  TAU2_TASK_FILES,
  TAU_DOMAINS,
  TAU_FILES,
  type TauDomainName,
  type TauFile,
  type TauFiles,
} from '../../../domains/tau/data.ts';
import { storage } from '../storage/page-storage.ts';
import { bytesOf } from './file-bytes.ts';

const DATA_FILES = Object.values(TAU_FILES).flat();
const PINNED_FILES = [...DATA_FILES, ...Object.values(TAU2_TASK_FILES).flat()];

export const tasksOf = (domain: TauDomainName): TauFile[] => (isTau2Domain(domain) ? TAU2_TASK_FILES[domain] : []);
export const hasTauName = ({ name }: File): boolean => DATA_FILES.some((file) => file.name === name);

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

/** Keeps those that are upstream's, and gives each with what it is. Domains share file names, so a hash says whose a file is. */
async function keepPinned(files: File[]): Promise<Map<File, TauFile>> {
  const kept = new Map<File, TauFile>();
  for (const file of files) {
    const namesakes = PINNED_FILES.filter(({ name }) => name === file.name);
    if (namesakes.length === 0) continue;
    const bytes = await bytesOf(file);
    const [pinned] = await pinnedAs(namesakes, bytes);
    if (!pinned) continue;
    await keepFile(pinned, bytes);
    kept.set(file, pinned);
  }
  return kept;
}

/** Keeps the data among whatever a user brings, and gives what is left to import. Tasks that come with data are not imported. */
export async function keepTauFiles(files: File[]): Promise<File[]> {
  const kept = await keepPinned(files);
  if (![...kept.values()].some((file) => DATA_FILES.includes(file))) return files;
  return files.filter((file) => !kept.has(file));
}

export async function keepOnlyTauFiles(files: File[]): Promise<void> {
  const kept = await keepPinned(files);
  const altered = files.filter((file) => !kept.has(file)).map(({ name }) => name);
  if (altered.length > 0) throw new RehearsalError({ code: 'data_altered', name: altered.join(', ') });
}
