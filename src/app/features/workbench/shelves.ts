import { drafts } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { Shelves } from './entries.ts';

/** This tab's. */
export const shelves: Shelves = { storage, drafts };
