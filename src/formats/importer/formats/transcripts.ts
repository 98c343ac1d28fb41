import { groupBy } from '../../../core/group.ts';
import type { Json } from '../../../core/json.ts';
import { scenarioSchema } from '../../../core/scenario/schema.ts';
import { parseShape, type Parsed } from '../../../core/shape.ts';
import { eventsFromMessages, trialSchema } from '../../transcript.ts';
import type { Format, Log, ObjectRecord, Reading } from '../format.ts';

/** OpenAI chat messages under `messages`, with the scenario that they are scored against. */
export const transcripts: Format = {
  detect: (value) => 'messages' in value,
  read: (records) => records.map(readTranscript),
};

/** Chat messages that are records themselves. Those of one top-level array, or of none, are one transcript. */
export const bareMessages: Format = {
  detect: (value) => 'role' in value,
  read: (records) =>
    [...groupBy(records, ({ array }) => String(array)).values()].map((group) =>
      readTranscript({
        ...group[0]!,
        value: { messages: group.map(({ value }) => value) },
        lineOf: ([, index = 0, ...rest] = []) => group[Number(index)]!.lineOf(rest),
      }),
    ),
};

function readTranscript(record: ObjectRecord): Reading {
  const scenario = namedScenario(record.value.scenario);
  const events = eventsFromMessages(record.value.messages, ['messages']);
  const trial = parseShape(trialSchema, record.value.trial, ['trial']);
  if (scenario.problems || events.problems || trial.problems) {
    return { record, problems: [scenario, events, trial].flatMap(({ problems }) => problems ?? []) };
  }
  return {
    record,
    item: { kind: 'log', scenario: scenario.value, events: events.value, trial: trial.value ?? undefined },
  };
}

function namedScenario(named: Json | undefined): Parsed<Log['scenario']> {
  if (named === undefined || named === null) return { value: undefined };
  return typeof named === 'object' ? parseShape(scenarioSchema, named, ['scenario']) : { value: String(named) };
}
