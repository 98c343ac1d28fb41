import { expose } from 'comlink';
import { toBase64 } from '../../../core/base64.ts';
import type { Beside } from '../../../formats/importer/beside.ts';
import type { Entry } from '../../../formats/importer/format.ts';
import { parseStream } from '../../../formats/importer/parse.ts';
import { chunksOf } from '../../../formats/pieces.ts';
import { contentHash } from './content-hash.ts';
import { links } from './links.ts';
import './problem-transfer.ts';

/** A file's entries cross in small batches: one large message would hold the page up while it is copied. */
const BATCH = 50;
let entries: Entry[] = [];

/** Each with its path from the folder of the file that is parsed. */
type FilesBeside = { path: string; file: File }[];

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

function besideAmong(files: FilesBeside): Beside {
  return (folder) =>
    files
      .filter(({ path, file }) => path === (folder ? `${folder}/${file.name}` : file.name))
      .map(({ path, file }) => ({
        name: file.name,
        path,
        read: () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)),
      }));
}

const background = {
  async parse(content: Blob, beside: FilesBeside): Promise<void> {
    entries = (await parseStream({ chunks: chunksOf(content), beside: besideAmong(beside) })).reverse();
  },
  takeEntries: (): Entry[] => entries.splice(-BATCH).reverse(),
  base64Of: async (content: Blob): Promise<string> => toBase64(new Uint8Array(await content.arrayBuffer())),
  contentHash,
  ...links,
};

export type Background = typeof background;
expose(background);
