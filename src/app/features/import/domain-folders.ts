import {
  DATABASE_FILE,
  DOMAIN_FILES,
  domainFromFiles,
  type DomainFile,
  type DomainFiles,
} from '../../../formats/domain-files.ts';
import { decodeText } from '../../../formats/json-records.ts';
import { base64Of, bytesOf } from '../../base/files/file-bytes.ts';
import type { PlacedFile } from '../../base/files/folders.ts';
import { folderOf } from './gather.ts';

export interface DomainFolder {
  manifest: PlacedFile;
  parts: File[];
  /** The files of its own scenarios. */
  sets: PlacedFile[];
}

export const SET_FILE = /^scenarios(\.(en|zh))?\.jsonl$/;

const isPart = ({ file }: PlacedFile): boolean => [...DOMAIN_FILES, DATABASE_FILE].includes(file.name);
const isSet = ({ file }: PlacedFile): boolean => SET_FILE.test(file.name);

/** Tells domains' folders from the other files. One inside another, such as an older version, is left out. */
export function domainFolders(all: readonly PlacedFile[]): { folders: DomainFolder[]; others: PlacedFile[] } {
  const beside = (lead: PlacedFile): PlacedFile[] => all.filter((other) => folderOf(other) === folderOf(lead));
  const manifests = all.filter((each) => each.file.name === 'domain.json' && beside(each).length > 1);
  const isInside = (inner: PlacedFile, outer: PlacedFile): boolean =>
    folderOf(inner) !== folderOf(outer) && inner.path.startsWith(folderOf(outer));
  const folders = manifests
    .filter((manifest) => !manifests.some((outer) => isInside(manifest, outer)))
    .map((manifest) => ({
      manifest,
      parts: beside(manifest)
        .filter(isPart)
        .map(({ file }) => file),
      sets: beside(manifest).filter(isSet),
    }));
  const taken = new Set(manifests.flatMap(beside).filter((each) => isPart(each) || isSet(each)));
  return { folders, others: all.filter((each) => !taken.has(each)) };
}

export async function readDomainFolder({ parts }: DomainFolder): Promise<ReturnType<typeof domainFromFiles>> {
  const files: DomainFiles = {};
  for (const part of parts) {
    if (part.name === DATABASE_FILE) files.database = await base64Of(part);
    else files[part.name as DomainFile] = decodeText(await bytesOf(part));
  }
  return domainFromFiles(files);
}
