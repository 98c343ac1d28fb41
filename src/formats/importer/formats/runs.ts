import { isObject, type Json } from '../../../core/json.ts';
import { RUN_FORMAT, RUN_VERSION, runReader, runTies } from '../../run-file.ts';
import { readingOf, type Format, type ObjectRecord } from '../format.ts';

/** A run as the library gives it. */
const isRun = (value: Json | undefined): boolean =>
  isObject(value) && Array.isArray(value.events) && ['domain', 'scenario', 'settings'].every((key) => key in value);

/** Our own export, a run a record. Also the library's results, or only the `run` of each, written as JSON. */
export const runs: Format = {
  detect: (value) => value.format === RUN_FORMAT || isRun(value) || isRun(value.run),
  ties: runTies,
  read(records, _, file) {
    const readRun = file.remembered(runReader);
    const latest = new Map(records.map((record) => [runTies(record.value).takes, record]));
    const isSuperseded = (record: ObjectRecord): boolean => {
      const { offers: id } = runTies(record.value);
      return id !== undefined && (latest.get(id) !== record || file.isTakenLater(id));
    };
    // A superseded one is read too, since one may hold the domain of later lines.
    const readings = records.map((record) => {
      const { format, run, hash = null } = record.value;
      const bare = isObject(run) ? { ...run, ...(hash && { hash }) } : record.value;
      const stored = format === RUN_FORMAT ? record.value : { version: RUN_VERSION, ...bare };
      return readingOf(record, readRun(stored), (read) => ({ kind: 'run', run: read }));
    });
    return readings.filter(({ record, item }) => !item || !isSuperseded(record));
  },
};
