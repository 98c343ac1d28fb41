import { toBase64 } from '../core/base64.ts';
import type { DomainSource } from '../core/domain/source.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError, toProblem, type Problem } from '../core/problem.ts';
import type { Parsed } from '../core/shape.ts';
import {
  DATABASE_FILE,
  DOMAIN_FILES,
  domainFromFiles,
  locateInFiles,
  type DomainFiles,
} from '../formats/domain-files.ts';
import { decodeText } from '../formats/json-records.ts';

const fs = (): typeof import('node:fs') => process.getBuiltinModule('node:fs');

/** The system's words, such as "no space left on device", without its code and call. */
export const systemWords = (error: unknown): string => (error as Error).message.replace(/^\w+: |,.*$/g, '');

export const unreadable = (file: string, error: unknown): RehearsalError =>
  new RehearsalError({ code: 'file_unreadable', file, detail: systemWords(error) });

/** `-` is standard input. A file past the limit is refused before it is read. */
export function readBytes(file: string): Uint8Array {
  try {
    if (file !== '-' && fs().statSync(file).size > LIMITS.fileBytes)
      throw new RehearsalError({ code: 'file_too_large', file });
    return fs().readFileSync(file === '-' ? 0 : file);
  } catch (error) {
    if (error instanceof RehearsalError) throw error;
    throw unreadable(file, error);
  }
}

/** So many bytes of an open file, or as many as it has from there. */
export function readAt(descriptor: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs().readSync(descriptor, bytes, 0, length, offset));
}

export function readText(file: string): string {
  try {
    return decodeText(readBytes(file));
  } catch (error) {
    throw new RehearsalError({ ...toProblem(error), file });
  }
}

export interface DomainOnDisk {
  source: DomainSource;
  folder: string;
  /** The files that it was read from. */
  paths: string[];
  /** Gives a problem of this domain its file and line. */
  locate(problem: Problem): Problem;
}

/** Reads a domain's folder, its `domain.json` with the files beside it, or one file that holds the whole domain. */
export function readDomain(place: string): Parsed<DomainOnDisk> {
  const { basename, dirname, join } = process.getBuiltinModule('node:path');
  const manifest = fs().statSync(place, { throwIfNoEntry: false })?.isDirectory() ? join(place, 'domain.json') : place;
  const folder = dirname(manifest);
  const files: DomainFiles = { 'domain.json': readText(manifest) };
  const beside = (name: string): boolean => basename(manifest) === 'domain.json' && fs().existsSync(join(folder, name));
  for (const name of DOMAIN_FILES) if (beside(name)) files[name] ??= readText(join(folder, name));
  const wal = `${DATABASE_FILE}-wal`;
  if (beside(wal) && fs().statSync(join(folder, wal)).size > 0)
    return { problems: [{ code: 'wal_pending', file: join(folder, wal) }] };
  if (beside(DATABASE_FILE)) files.database = toBase64(readBytes(join(folder, DATABASE_FILE)));
  const inFolder = (problem: Problem): Problem => ({
    ...problem,
    file: problem.file === 'domain.json' ? manifest : join(folder, problem.file!),
  });
  const { value: source, problems } = domainFromFiles(files);
  if (problems) return { problems: problems.map(inFolder) };
  const paths = [manifest, ...[...DOMAIN_FILES, DATABASE_FILE].filter(beside).map((name) => join(folder, name))];
  return { value: { source, folder, paths, locate: (problem) => inFolder(locateInFiles(problem, files)) } };
}
