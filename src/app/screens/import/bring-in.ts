import type { DomainSource } from '../../../core/domain/source.ts';
import { RehearsalError, toProblem, type Problem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import { areBlankLogs } from '../../../core/run/logs.ts';
import type { Imported } from '../../../formats/importer/resolve.ts';
import { RESULTS_FILE, TASKS_FILE } from '../../../formats/importer/tau2/layout.ts';
import { findLink } from '../../../formats/link-address.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { base64Of } from '../../base/files/file-bytes.ts';
import { placedFiles, type PlacedFile } from '../../base/files/folders.ts';
import { hasTauName, keepTauFiles } from '../../base/files/tau-given.ts';
import { go } from '../../base/routes/route.ts';
import { addDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addRuns } from '../../base/storage/runs.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { closeDialog, openDialog, useDialog } from '../../base/ui/dialogs.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { domainFromSqlite } from '../../features/domains/create.ts';
import { domainFolders, readDomainFolder, SET_FILE } from '../../features/import/domain-folders.ts';
import { alone, gather, type Gathered } from '../../features/import/gather.ts';
import { readFile } from '../../features/import/read-files.ts';
import { keepLesson } from '../../features/lessons/catalogue.ts';
import { createSuite } from '../../features/suites/actions.ts';
import { playground } from '../sessions/playground.ts';
import { editStoredScenario } from '../workbench/hand-over.ts';

const SQLITE_HEADER = 'SQLite format 3\0';
/** More transcripts than this are read as a report, and not one by one. */
const MOST_LISTED = 20;
const KINDS = ['runs', 'scenarios', 'domains', 'lessons'] as const;

const isSqlite = async (file: File): Promise<boolean> =>
  (await file.slice(0, SQLITE_HEADER.length).text()) === SQLITE_HEADER;

async function keepRuns(name: string, runs: Run[]): Promise<void> {
  const belongTogether = runs.every((run) => run.config !== undefined || run.recordedReward !== undefined);
  const areLogs = runs.every((run) => run.claimedHash === undefined);
  if (runs.length > 1 && (belongTogether || areBlankLogs(runs) || (areLogs && runs.length > MOST_LISTED)))
    return createSuite({ name }, runs);
  await addRuns(storage, runs);
  go(runs.length === 1 ? ['play', runs[0]!.id] : ['runs']);
}

/** A file's name. One that many share, such as `results.json`, gives way to its folder's, or gets its domain's too. */
function nameFor(path: string, { scenarios, runs }: Imported): string {
  const [file = '', folder] = path.split('/').reverse();
  const name = file.replace(/\.\w+$/, '');
  const domain = (scenarios[0] ?? runs[0]?.scenario)?.domain;
  if (file === RESULTS_FILE && folder) return folder;
  return domain && (file === RESULTS_FILE || file === TASKS_FILE || SET_FILE.test(file)) ? `${domain} ${name}` : name;
}

async function keep(name: string, { scenarios, domains, lessons, runs }: Imported): Promise<void> {
  if (scenarios.length > 0) {
    const [first] = await addSet(storage, name, scenarios, domains);
    if (runs.length === 0) editStoredScenario(first!);
  } else for (const domain of domains) go(['domains', (await addDomain(storage, domain)).id]);
  for (const lesson of lessons) go(['learn', await keepLesson(lesson)]);
  if (runs.length > 0) await keepRuns(name, runs);
}

/** A file with the name of tau-bench's data and another hash is the user's own, if any of it reads as ours. */
async function refuseAlteredData(file: File): Promise<void> {
  const content = await readFile(alone(file));
  if (KINDS.every((kind) => content[kind].length === 0))
    throw new RehearsalError({ code: 'data_altered', name: file.name });
}

async function bringInFiles(placed: PlacedFile[], signal: AbortSignal): Promise<boolean> {
  const m = importMessages[currentLang()];
  const problems: Problem[] = [];
  const counts = { runs: 0, scenarios: 0, domains: 0, lessons: 0 };
  const attempt = async (file: File, work: () => Promise<unknown>): Promise<void> => {
    await work().catch((error: unknown) => signal.aborted || problems.push({ file: file.name, ...toProblem(error) }));
  };
  const take = async (gathered: Gathered, domain?: DomainSource): Promise<void> => {
    const content = await readFile(gathered, { open: playground.state.open?.run, domain, signal });
    for (const problem of content.problems) problems.push(problem);
    signal.throwIfAborted();
    await keep(nameFor(gathered.path, content), content);
    for (const kind of KINDS) counts[kind] += content[kind].length;
  };
  const { folders, others } = domainFolders(placed);
  for (const folder of folders) {
    await attempt(folder.manifest.file, async () => {
      const read = await readDomainFolder(folder);
      if (read.problems) return problems.push(...read.problems);
      const { id, source } = await addDomain(storage, read.value);
      counts.domains += 1;
      go(['domains', id]);
      for (const set of folder.sets) await attempt(set.file, () => take({ ...set, beside: [] }, source));
    });
  }
  for (const gathered of await gather(others)) {
    const { file } = gathered;
    await attempt(file, async () => {
      if (!(await isSqlite(file))) return take(gathered);
      await domainFromSqlite(file.name, await base64Of(file));
      counts.domains += 1;
    });
  }
  if (signal.aborted) return false;
  const summary = m.imported(counts);
  openDialog(problems.length > 0 ? { kind: 'importProblems', props: { problems, summary } } : undefined);
  if (problems.length === 0) notify({ text: summary });
  return problems.length === 0;
}

/** Whatever a user drops, picks or pastes. It only ever adds to what is stored, and gives whether all was read. */
export async function bringIn(input: (File | FileSystemEntry)[] | string): Promise<boolean> {
  const m = importMessages[currentLang()];
  if (typeof input === 'string') {
    if (/^\s*[[{]/.test(input) || !findLink(input)) return bringIn([new File([input], m.pasted)]);
    closeDialog();
    location.hash = input.slice(input.search(/#(run|scenario|lesson)/i));
    return true;
  }
  const placed = await placedFiles(input);
  if (placed.length === 0) throw new RehearsalError({ code: 'file_empty', file: input[0]?.name });
  // A domain's data may come in the middle of the import that asked for it.
  const files = await keepTauFiles(placed);
  for (const { file } of files) if (hasTauName(file)) await refuseAlteredData(file);
  if (files.length === 0) {
    if (useDialog.getState().dialog?.kind === 'import') closeDialog();
    return true;
  }
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
    closeDialog();
  };
  openDialog({ kind: 'reading', props: { onStop: stop } });
  return bringInFiles(files, stopping.signal);
}
