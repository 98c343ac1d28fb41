import { RESULTS_FILE, SIMULATIONS_FOLDER, SPLITS_FILE } from '../../../formats/importer/tau2/layout.ts';
import type { PlacedFile } from '../../base/files/folders.ts';

/** A file to import, with those that are read as a part of it. Their paths lead from its own folder. */
export interface Gathered extends PlacedFile {
  beside: PlacedFile[];
}

export const alone = (file: File): Gathered => ({ path: file.name, file, beside: [] });

export const folderOf = ({ path }: PlacedFile): string => path.replace(/[^/]*$/, '');

/** Files that were picked one by one have no folder to tell a simulation by. */
async function isSimulation({ file }: PlacedFile): Promise<boolean> {
  const text = file.name.endsWith('.json') ? await file.text() : '';
  return text.includes('"termination_reason"') && !text.includes('"environment_info"');
}

async function besideOf(lead: PlacedFile, all: readonly PlacedFile[]): Promise<PlacedFile[]> {
  const folder = folderOf(lead);
  const at = (path: string): PlacedFile[] => all.filter((other) => other !== lead && folderOf(other) === path);
  if (/tasks.*\.json$/.test(lead.file.name) && lead.file.name !== SPLITS_FILE)
    return at(folder).flatMap(({ file }) => (file.name === SPLITS_FILE ? [{ path: SPLITS_FILE, file }] : []));
  if (lead.file.name !== RESULTS_FILE) return [];
  const simulations = at(`${folder}${SIMULATIONS_FOLDER}/`);
  for (const loose of folder === '' ? at('') : []) if (await isSimulation(loose)) simulations.push(loose);
  return simulations.map(({ file }) => ({ path: `${SIMULATIONS_FOLDER}/${file.name}`, file }));
}

/** Gives results their simulations, and tasks their splits. Whatever else lies in a run's own folder is left out. */
export async function gather(all: readonly PlacedFile[]): Promise<Gathered[]> {
  const gathered = await Promise.all(all.map(async (lead) => ({ ...lead, beside: await besideOf(lead, all) })));
  const taken = new Set(gathered.flatMap(({ beside }) => beside.map(({ file }) => file)));
  const runFolders = gathered.filter(({ path, beside }) => path.endsWith(`/${RESULTS_FILE}`) && beside.length > 0);
  const isLeftOut = ({ path, file }: Gathered): boolean =>
    taken.has(file) || (file.name !== RESULTS_FILE && runFolders.some((run) => path.startsWith(folderOf(run))));
  return gathered.filter((each) => !isLeftOut(each));
}
