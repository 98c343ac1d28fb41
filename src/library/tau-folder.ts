import type { ReadTauFiles } from '../domains/find.ts';
import { TAU_FILES, TAU_FOLDERS, type TauFiles } from '../domains/tau/data.ts';

/** Reads `DIR/airline/…`, an upstream checkout, or one domain's own folder. */
export function tauFolder(folder: string | undefined): ReadTauFiles {
  return async (domain) => {
    const files: TauFiles = {};
    if (folder === undefined) return files;
    const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
    for (const { name, path } of TAU_FILES[domain]) {
      const found = [`${TAU_FOLDERS[domain]}/${name}`, path, name]
        .map((place) => `${folder}/${place}`)
        .find(existsSync);
      if (found) files[name] = readFileSync(found);
    }
    return files;
  };
}
