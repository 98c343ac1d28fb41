/** A file with its path from the folder that was dropped or picked. One that came by itself has only its name. */
export interface PlacedFile {
  path: string;
  file: File;
}

const isHidden = ({ path }: Pick<PlacedFile, 'path'>): boolean => /\/(\.|node_modules\b)/.test(path);

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    // A browser gives about a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}

async function filesAt(entry: FileSystemEntry): Promise<PlacedFile[]> {
  const path = entry.fullPath.slice(1);
  if (isHidden({ path })) return [];
  if (entry.isDirectory) return placedFiles(await entriesIn(entry as FileSystemDirectoryEntry));
  return [{ path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) }];
}

/** The files that were picked or dropped, and those in any folder among them, but for a folder's hidden ones. */
export async function placedFiles(given: readonly (File | FileSystemEntry)[]): Promise<PlacedFile[]> {
  const found = given.map((each) =>
    each instanceof File ? [{ path: each.webkitRelativePath || each.name, file: each }] : filesAt(each),
  );
  return (await Promise.all(found)).flat().filter((placed) => !isHidden(placed));
}
