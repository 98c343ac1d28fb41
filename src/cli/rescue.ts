import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** Where runs go that `out` would not take. The name follows from `out`, so that `--resume` finds it. */
export function rescuePathOf(out: string): string {
  const name = createHash('sha256').update(resolve(out)).digest('hex').slice(0, 16);
  return join(tmpdir(), `rehearsal-rescue-${process.getuid?.() ?? 'user'}`, `${name}.jsonl`);
}

/** The temporary folder is shared, so another user could have made ours first. On Windows each user has their own. */
function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder);
  return stats.isDirectory() && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0));
}

export function existingRescue(out: string): string | undefined {
  const path = rescuePathOf(out);
  return existsSync(path) && isPrivate(dirname(path)) ? path : undefined;
}

export function prepareRescue(out: string): string {
  const path = rescuePathOf(out);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!isPrivate(dirname(path))) throw new Error('its folder is not private');
  return path;
}
