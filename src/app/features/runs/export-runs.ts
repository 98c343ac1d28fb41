import { runWriter } from '../../../formats/run-file.ts';
import { scoreRuns } from '../../../suites/play.ts';
import { engine } from '../../base/engine/engine.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import { download } from '../../base/ui/download.ts';

/** Each run goes out with its hash, so that whoever opens the file can verify it. */
export async function exportRuns(name: string, ids: readonly string[]): Promise<void> {
  const scored: Parameters<ReturnType<typeof runWriter>>[] = [];
  await scoreRuns(engine, await loadRuns(storage, ids), ({ run, result }, index) => (scored[index] = [run, result]));
  const write = runWriter();
  download(
    `${name}.jsonl`,
    scored.map((each) => write(...each)),
  );
}
