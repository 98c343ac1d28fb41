import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE = /^(licen[cs]e|copying|notice|thirdpartynotices)\b/i;

/** A package's notices, and those of the code that it took from others, which lie in folders of their own. */
function describe(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const notices = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name) && !/\.([cm]?[jt]s|map)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => PACKAGE_FOLDER.exec(dirname(file))![0] === folder)
    .map((file) => readFileSync(file, 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...new Set(notices)].join('\n\n');
}

/**
 * Writes `LICENSES.md`. Vite's own list leaves out what only a worker holds, so a worker's build takes `note`, and the main
 * build `note` and `write`. `unseen` names the packages that reach the output some other way.
 */
export function licenses(unseen: string[] = []): { note: Plugin; write: Plugin } {
  const folders = new Set(unseen.map((name) => join(import.meta.dirname, '../node_modules', name)));
  return {
    note: {
      name: 'note-licenses',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replace('\0', ''))?.[0];
          if (folder) folders.add(join(folder));
        }
      },
    },
    write: {
      name: 'write-licenses',
      generateBundle() {
        const sections = [...folders].map(describe).sort();
        const source = `${['# Licences of the bundled packages', ...sections].join('\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source });
      },
    },
  };
}
