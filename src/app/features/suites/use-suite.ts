import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';
import { ROLL_CALL_MS } from '../../base/tabs/page-presence.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { suites } from './actions.ts';
import { followRows } from './follow-rows.ts';
import type { Progress } from './work.ts';

/** A suite as it is stored: `undefined` until it has been read, and `null` if there is none. */
export function useSuite(id: string): Suite | null | undefined {
  const changes = useChanges('suites');
  const { value } = useAsync(async () => ({ id, suite: await storage.read('suites', id) }), [id, changes]);
  if (value?.id !== id) return undefined;
  return value.suite && !value.suite.deleted ? value.suite : null;
}

/** A suite's finished runs. It is `undefined` until they have been read. */
export function useRows(id: string): SuiteRow[] | undefined {
  const [read, setRead] = useState<{ id: string; rows: SuiteRow[] }>();
  useEffect(() => followRows(storage, id, (rows) => setRead({ id, rows })), [id]);
  return read?.id === id ? read.rows : undefined;
}

/** The work on a suite: this tab's progress, or that it is another's, or none. */
export type Work = Progress | 'elsewhere' | undefined;

export function useWork({ id, claim }: Suite): Work {
  const progress = useStore(suites.progress, (all) => all[id]);
  const foreign = claim !== undefined && !suites.hasClaimed(claim);
  const [living, setLiving] = useState<string>();
  useEffect(() => {
    if (!foreign) return;
    const look = async (): Promise<void> => setLiving(await suites.livingClaim(id));
    void look();
    const timer = setInterval(look, ROLL_CALL_MS);
    return () => clearInterval(timer);
  }, [id, claim, foreign]);
  return progress ?? (foreign && claim === living ? 'elsewhere' : undefined);
}
