import { recall, remember } from './local.ts';
import { storage } from './page-storage.ts';

/** This tab's own draft comes first, so that two tabs on one text do not take each other's. */
export function readDraft<Value>(key: string): Value | undefined {
  return recall<Value>(`draft.${key}`, 'sessionStorage') ?? recall<Value>(`draft.${key}`);
}

/** Written at once, valid or not. `undefined` drops it. */
export function writeDraft(key: string, draft: unknown): void {
  const kept = [remember(`draft.${key}`, draft, 'sessionStorage'), remember(`draft.${key}`, draft)];
  if (!kept.includes(true)) storage.fail();
}
