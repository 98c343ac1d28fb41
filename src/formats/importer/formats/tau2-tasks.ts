import * as z from 'zod/mini';
import { groupBy } from '../../../core/group.ts';
import { asText } from '../../../core/json.ts';
import type { Problem } from '../../../core/problem.ts';
import { parseShape, textOrNumber, type Parsed } from '../../../core/shape.ts';
import { jsonIn, type Beside } from '../beside.ts';
import type { Format } from '../format.ts';
import { ourDomain, upstreamDomainOf } from '../tau2/domain.ts';
import { SPLITS_FILE } from '../tau2/layout.ts';
import { scenarioOf, taskSchema } from '../tau2/task.ts';
import { attempt } from './read-log.ts';

const splitsSchema = z.record(z.string(), z.array(textOrNumber));

/** The names of the splits that hold each task, by its id. */
function splitsBeside(beside: Beside): Parsed<Map<string, string[]>> {
  const file = beside().find(({ name }) => name === SPLITS_FILE);
  if (!file) return { value: new Map() };
  const json = jsonIn(file);
  const { value, problems } = json.problems ? json : parseShape(splitsSchema, json.value);
  if (problems) return { problems: [{ ...problems[0]!, file: file.path }] };
  const holders = groupBy(Object.keys(value), (split) => value[split]!);
  return { value: holders };
}

/** tau2's tasks, each a scenario. A task does not always tell its domain, and then goes with the rest of its file. */
export const tau2Tasks: Format = {
  detect: (value) => 'user_scenario' in value || 'evaluation_criteria' in value,
  needsWholeFile: true,
  *read(records, beside) {
    const splits = splitsBeside(beside);
    if (splits.problems) yield { record: records[0]!, problems: splits.problems };
    const tasks = records.map(({ value }) => parseShape(taskSchema, value));
    const names = tasks.map(({ value }) => value && upstreamDomainOf(value));
    const ofFile = names.find(Boolean);
    const ids = new Set<string>();
    const refused = new Set<string | undefined>();
    for (const [index, record] of records.entries()) {
      const name = names[index] ?? ofFile;
      const { value: task, problems: malformed } = tasks[index]!;
      const domain = attempt(() => ourDomain(name));
      if (task && domain.problems) {
        if (!refused.has(name)) yield { record, problems: domain.problems };
        refused.add(name);
        continue;
      }
      const id = asText(record.value.id ?? '');
      const { value: scenario, problems = [] } = task
        ? attempt(() => scenarioOf(task, domain.value!, splits.value?.get(id)))
        : { problems: malformed };
      const repeated: Problem[] = id && ids.has(id) ? [{ code: 'duplicate_id', name: id, field: ['id'] }] : [];
      ids.add(id);
      yield { record, item: { kind: 'scenario', id, scenario }, problems: [...repeated, ...problems] };
    }
  },
};
