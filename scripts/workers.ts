import type { Plugin, Rolldown } from 'vite';

/**
 * What the engine's chunks share is kept out of the worker's first file. WebKit runs that file again when another
 * chunk imports from it, which gives two of every class and two handlers of messages.
 */
export const workerChunks: Rolldown.RolldownOptions = {
  output: {
    codeSplitting: { groups: [{ name: 'engine.worker', test: /core[\\/]engine[\\/]serve\.ts|domains[\\/]find\.ts/ }] },
  },
};

export const entryNeverImported: Plugin = {
  name: 'entry-never-imported',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry)!.fileName;
    const importer = chunks.find(({ imports }) => imports.includes(entry));
    if (importer)
      this.error(
        `${importer.fileName} imports ${entry}, which WebKit would run twice. Give it a group in workerChunks.`,
      );
  },
};
