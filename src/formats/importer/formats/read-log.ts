import * as z from 'zod/mini';
import { groupBy } from '../../../core/group.ts';
import type { Json } from '../../../core/json.ts';
import { toProblem } from '../../../core/problem.ts';
import { scenarioSchema } from '../../../core/scenario/schema.ts';
import { parseShape, prepared, type Parsed } from '../../../core/shape.ts';
import { readCustomerCalls, withCustomerCalls } from '../../customer-calls.ts';
import { eventsOf } from '../../logs/events.ts';
import type { Part } from '../../logs/parts.ts';
import type { Log, ObjectRecord, Reading } from '../format.ts';

export const trialSchema = prepared(
  (trial) => (typeof trial === 'string' && /^\d+$/.test(trial) ? Number(trial) : trial),
  z.nullish(z.int()),
);

export function attempt<Value>(read: () => Value): Parsed<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { problems: [toProblem(error)] };
  }
}

function namedScenario(named: Json | undefined): Parsed<Log['scenario']> {
  if (named === undefined || named === null) return { value: undefined };
  return typeof named === 'object' ? parseShape(scenarioSchema, named, ['scenario']) : { value: String(named) };
}

/** One conversation, whole or not at all, with the `scenario`, the `trial` and the `customerCalls` that its record names. */
export function readLog(record: ObjectRecord, partsOf: () => Part[], name?: string): Reading {
  const scenario = namedScenario(record.value.scenario);
  const events = attempt(() => eventsOf(partsOf()));
  const trial = parseShape(trialSchema, record.value.trial, ['trial']);
  const steps = readCustomerCalls(record.value.customerCalls);
  if (scenario.problems || events.problems || trial.problems || steps.problems) {
    return { record, problems: [scenario, events, trial, steps].flatMap(({ problems }) => problems ?? []) };
  }
  return {
    record,
    item: {
      kind: 'log',
      scenario: scenario.value,
      events: withCustomerCalls(events.value, steps.value),
      trial: trial.value ?? undefined,
      name,
    },
  };
}

/** The records of each array, and those of none, as one record that has them under a key. */
export function asLists(records: ObjectRecord[], key: string): ObjectRecord[] {
  return [...groupBy(records, ({ array }) => String(array)).values()].map((list) => ({
    ...list[0]!,
    value: { [key]: list.map(({ value }) => value) },
    lineOf: ([, index = 0, ...rest] = []) => list[Number(index)]!.lineOf(rest),
  }));
}
