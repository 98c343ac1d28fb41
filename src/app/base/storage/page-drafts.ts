import { useMemo } from 'react';
import { useStore } from 'zustand';
import { Drafts, type DraftKinds } from './drafts.ts';
import { storage } from './page-storage.ts';
import { upgradeDrafts } from './upgrade-drafts.ts';

const AREAS = [() => sessionStorage, () => localStorage];
AREAS.forEach(upgradeDrafts);

/** This tab's drafts. */
export const drafts = new Drafts(AREAS, () => storage.fail());

export function useDraft<Kind extends keyof DraftKinds>(kind: Kind, id: string): DraftKinds[Kind] | undefined {
  const changes = useStore(drafts.changes);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- read again after each write
  return useMemo(() => drafts.read(kind, id), [kind, id, changes]);
}

export function useDrafts<Kind extends keyof DraftKinds>(kind: Kind): Map<string, DraftKinds[Kind]> {
  const changes = useStore(drafts.changes);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- read again after each write
  return useMemo(() => drafts.list(kind), [kind, changes]);
}
