import type { ReadTauFiles } from '../domains/find.ts';
import { TAU_FILES, TAU_FOLDERS, type TauFiles } from '../domains/tau/data.ts';

/** `a/b/c`, `b/c` and `c`. */
const tailsOf = (path: string): string[] => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));

/** Reads `DIR/airline/…`, an upstream checkout or any folder in it on the way to the data, or one domain's own folder. */
export function tauFolder(folder = globalThis.process?.env.TAU_DATA): ReadTauFiles {
  return async (domain) => {
    const files: TauFiles = {};
    if (!folder) return files;
    const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
    for (const { name, path } of TAU_FILES[domain]) {
      const found = [`${TAU_FOLDERS[domain]}/${name}`, ...tailsOf(path)]
        .map((place) => `${folder}/${place}`)
        .find(existsSync);
      if (found) files[name] = readFileSync(found);
    }
    return files;
  };
}
