import { RUN_FORMAT, runReader } from '../../run-file.ts';
import { readingOf, type Format } from '../format.ts';

/** Our own export, a run a record. */
export const runs: Format = {
  detect: (value) => value.format === RUN_FORMAT,
  read(records) {
    const readRun = runReader();
    return records.map((record) => readingOf(record, readRun(record.value), (run) => ({ kind: 'run', run })));
  },
};
