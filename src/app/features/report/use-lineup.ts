import { useMemo } from 'react';
import type { ReportRow } from '../../../core/report/row.ts';
import { NO_LINEUP, readLineup, samplesOf, type Lineup } from '../../../suites/lineup.ts';
import { engine } from '../../base/engine/engine.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import { useLang } from '../../base/ui/language.ts';
import { useAsync } from '../../base/ui/use-async.ts';

/** Who played in these stored rows. It is read again only when an agent or a domain joins. */
export function useLineup(rows: readonly ReportRow[]): Lineup {
  const lang = useLang();
  const samples = useMemo(() => samplesOf(rows), [rows]);
  const players = JSON.stringify(samples.map(({ config }) => config));
  const read = (): Promise<Lineup> =>
    readLineup(engine, samples, async ({ runId }) => (await loadRuns(storage, [runId]))[0], lang);
  return useAsync(read, [players, lang]).value ?? NO_LINEUP;
}
