import { expose } from 'comlink';
import { toBase64 } from '../../../core/base64.ts';
import { type Entry, parseStream } from '../../../formats/importer/parse.ts';
import { chunksOf } from '../../../formats/pieces.ts';
import { contentHash } from './content-hash.ts';
import { links } from './links.ts';
import './problem-transfer.ts';

/** A file's entries cross in small batches: one large message would hold the page up while it is copied. */
const BATCH = 50;
let entries: Entry[] = [];

const background = {
  async parse(content: Blob): Promise<void> {
    entries = (await parseStream(chunksOf(content))).reverse();
  },
  takeEntries: (): Entry[] => entries.splice(-BATCH).reverse(),
  base64Of: async (content: Blob): Promise<string> => toBase64(new Uint8Array(await content.arrayBuffer())),
  contentHash,
  ...links,
};

export type Background = typeof background;
expose(background);
