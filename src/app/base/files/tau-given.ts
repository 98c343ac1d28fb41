import { RehearsalError } from '../../../core/problem.ts';
import { pinnedAs, TAU2_TASK_FILES, TAU_FILES, TAU_FOLDERS, type TauFile } from '../../../domains/tau/data.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { useDialog } from '../ui/dialogs.ts';
import { currentLang } from '../ui/language.ts';
import { notify } from '../ui/notices.ts';
import { bytesOf } from './file-bytes.ts';
import type { PlacedFile } from './folders.ts';
import { keepFile, keyOf } from '../storage/tau-files.ts';

const DATA_FILES = Object.values(TAU_FILES).flat();
const PINNED_FILES = [...DATA_FILES, ...Object.values(TAU2_TASK_FILES).flat()];

export const hasTauName = ({ name }: File): boolean => DATA_FILES.some((file) => file.name === name);

/** The folder that was dropped or picked, if the file came in one. */
const rootOf = ({ path }: PlacedFile): string | undefined => /^([^/]+)\//.exec(path)?.[1];

/** Whether a file stands in this one's place. In a checkout, other domains have a `db.json` too. */
function standsFor(placed: PlacedFile, file: TauFile): boolean {
  const isIn = (folder: string): boolean => [placed, file].every(({ path }) => path.split('/').includes(folder));
  return placed.file.name === file.name && (!rootOf(placed) || Object.values(TAU_FOLDERS).some(isIn));
}

function refuseStandIns(others: PlacedFile[], files: TauFile[]): void {
  const altered = others.filter((placed) => files.some((file) => standsFor(placed, file))).map(({ path }) => path);
  if (altered.length > 0) throw new RehearsalError({ code: 'data_altered', name: altered.join(', ') });
}

/** Keeps those that are upstream's, and gives each with what it is. Domains share file names, so a hash says whose a file is. */
async function keepPinned(given: PlacedFile[]): Promise<Map<PlacedFile, TauFile>> {
  const kept = new Map<PlacedFile, TauFile>();
  for (const placed of given) {
    const namesakes = PINNED_FILES.filter(({ name }) => name === placed.file.name);
    if (namesakes.length === 0) continue;
    const bytes = await bytesOf(placed.file);
    const [pinned] = await pinnedAs(namesakes, bytes);
    if (!pinned) continue;
    await keepFile(pinned, bytes);
    kept.set(placed, pinned);
  }
  return kept;
}

/** Keeps the data among whatever a user brings, and gives what is left to import. A folder with data is read for nothing else. */
export async function keepTauFiles(given: PlacedFile[]): Promise<PlacedFile[]> {
  const isAskedFor = useDialog.getState().dialog?.kind === 'tauData';
  const kept = await keepPinned(given);
  const data = [...kept].filter(([, file]) => DATA_FILES.includes(file));
  // Tasks that come by themselves, unasked, are imported too.
  if (data.length === 0 && !isAskedFor) return given;
  const roots = new Set(data.flatMap(([placed]) => rootOf(placed) ?? []));
  const others = given.filter((placed) => !kept.has(placed));
  const beside = others.filter((placed) => roots.has(rootOf(placed) ?? ''));
  refuseStandIns(beside, DATA_FILES);
  if (beside.length > 0) {
    const domains = [...new Set(data.map(([, file]) => keyOf(file)))].sort();
    notify({ text: tauDataMessages[currentLang()].keptFromFolder(domains.join(', ')) });
  }
  return others.filter((placed) => !beside.includes(placed));
}

/** Keeps what a user gives when asked for these files of a domain. */
export async function keepAskedFiles(given: PlacedFile[], domain: string, asked: TauFile[]): Promise<void> {
  const kept = await keepPinned(given);
  refuseStandIns(
    given.filter((placed) => !kept.has(placed)),
    asked,
  );
  if (kept.size === 0)
    throw new RehearsalError({ code: 'data_missing', name: domain, detail: asked.map(({ name }) => name).join(', ') });
}
