import * as z from 'zod/mini';
import { asText, isObject, type JsonObject } from '../../../core/json.ts';
import type { Run, RunEvent } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { dataObject, parseShape, textOrNumber, type Parsed } from '../../../core/shape.ts';
import { detectTauDomain, TAU1_DOMAINS } from '../../../domains/tau/data.ts';
import { ended, LOG, messagesOf } from '../../logs/events.ts';
import { readMessage } from '../../logs/messages.ts';
import { each, type Part } from '../../logs/parts.ts';
import { readingOf, type Format } from '../format.ts';
import { attempt, trialSchema } from './read-log.ts';

const task = z.looseObject({
  user_id: z.nullish(z.string()),
  instruction: z.nullish(z.string()),
  actions: z.array(z.looseObject({ name: z.string().check(z.minLength(1)), kwargs: z.nullish(dataObject) })),
  outputs: z.nullish(z.array(z.union([z.string(), z.number()]))),
});

const resultSchema = z.looseObject({
  task_id: textOrNumber,
  trial: trialSchema,
  reward: z.nullish(z.number()),
  info: z.nullish(z.looseObject({ task: z.nullish(task), error: z.optional(z.unknown()) })),
});

const noClue = (): { domain?: string } => ({});

/** tau-bench's results, a trial a record. */
export const tauResults: Format = {
  detect: (value) => 'task_id' in value && ['traj', 'info', 'reward'].some((key) => key in value),
  *read(records, _, file) {
    const domains = records.map(({ value }) => domainOf(value));
    // A record that crashed holds no clue, so it goes with the rest of its file.
    const ofFile = (file.remembered(noClue).domain ??= domains.find(Boolean));
    if (!ofFile && !file.isLast) return records.forEach(file.holdBack);
    for (const [index, record] of records.entries()) {
      const parsed = toRun(record.value, domains[index] ?? ofFile ?? TAU1_DOMAINS[0]);
      yield readingOf(record, parsed, (run) => ({ kind: 'run', run }));
    }
  },
};

/** A record's domain, told from the tools that it uses and its system message. */
function domainOf(value: JsonObject): string | undefined {
  const listOf = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);
  const messages = listOf(value.traj);
  const calls = messages.flatMap((message) => listOf(message.tool_calls).map((call) => call.function));
  const actions = isObject(value.info) && isObject(value.info.task) ? listOf(value.info.task.actions) : [];
  const tools = listOf([...calls, ...actions]).map(({ name }) => asText(name));
  return detectTauDomain(tools, asText(messages.find(({ role }) => role === 'system')?.content ?? ''));
}

/** A record brings its own scenario. Its recorded reward is kept to show, and plays no part in ours. */
function toRun(value: JsonObject, domain: string): Parsed<Run> {
  const parsed = parseShape(resultSchema, value);
  if (parsed.problems) return parsed;
  const { task_id: id, trial, reward, info } = parsed.value;
  const finish = (scenario: Scenario, events: RunEvent[]): Parsed<Run> => ({
    value: {
      ...newRun(scenario, { customer: LOG, agent: LOG }),
      events,
      trial: trial ?? 0,
      recordedReward: reward ?? undefined,
    },
  });
  if (!info?.task) {
    const problem = { code: 'crashed_upstream', detail: asText(info?.error ?? '').slice(0, 500) || undefined } as const;
    return finish({ id, domain }, [{ type: 'end', end: 'ERROR', problem }]);
  }
  const hasRole = ({ role }: JsonObject): boolean => ['user', 'assistant', 'tool'].includes(asText(role));
  const parts = (): Part[] => each(value, 'traj', (message) => (hasRole(message) ? readMessage(message) : []));
  // An empty message stays, since it counts towards tau-bench's limit.
  const events = attempt(() => ended(messagesOf(parts())));
  if (events.problems) return events;
  const { instruction, actions, outputs } = info.task;
  const said = (outputs ?? []).map(String).filter((output) => output.trim() !== '');
  return finish(
    {
      id,
      domain,
      scenario: { instruction: instruction ?? '' },
      actions: actions.map(({ name, kwargs }) => ({ tool: name, args: kwargs ?? {} })),
      ...(said.length > 0 && { outputs: said }),
    },
    events.value,
  );
}
