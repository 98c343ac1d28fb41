import * as z from 'zod/mini';
import { parseArguments } from '../../../core/domain/arguments.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { MessageEvent } from '../../../core/run/events.ts';
import type { Action, CustomerBrief, RewardPart, Scenario } from '../../../core/scenario/scenario.ts';
import { anyJson, dataObject, textOrNumber } from '../../../core/shape.ts';
import { isErrorResult } from '../../../core/world/execute-call.ts';
import { openingBrief } from '../../../messages/tau2-opening.ts';
import { LOG } from '../../logs/events.ts';
import { eventsOf, messageSchema } from './messages.ts';

/** The scorer that stands for each part of upstream's reward. */
export const PARTS = {
  DB: 'end_state',
  ENV_ASSERTION: 'assertions',
  ACTION: 'actions_taken',
  COMMUNICATE: 'includes',
  NL_ASSERTION: 'criteria',
} as const satisfies Record<string, RewardPart>;
export type Part = keyof typeof PARTS;

const DEFAULT_BASIS: Part[] = ['DB', 'COMMUNICATE'];

const text = z.nullish(z.string());
const name = z.string().check(z.minLength(1));
const data = z.nullish(dataObject);
type OptionalList<Entry> = z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<z.ZodMiniType<Entry>>>>;
export const listOf = <Entry>(entry: z.ZodMiniType<Entry>): OptionalList<Entry> => z.nullish(z.array(entry));
const functionCall = { func_name: name, arguments: data };

export const taskSchema = z.object({
  id: textOrNumber,
  description: z.optional(anyJson),
  ticket: text,
  user_scenario: z.nullish(
    z.object({
      persona: text,
      instructions: z.nullish(
        z.union([
          z.string(),
          z.object({
            domain: text,
            reason_for_call: text,
            known_info: text,
            unknown_info: text,
            task_instructions: text,
          }),
        ]),
      ),
    }),
  ),
  initial_state: z.nullish(
    z.object({
      initialization_data: z.nullish(z.object({ agent_data: data, user_data: data })),
      initialization_actions: listOf(z.object(functionCall)),
      message_history: listOf(messageSchema),
    }),
  ),
  evaluation_criteria: z.nullish(
    z.object({
      actions: listOf(z.object({ name, arguments: data, compare_args: listOf(name) })),
      env_assertions: listOf(z.object({ ...functionCall, assert_value: z.nullish(z.boolean()) })),
      communicate_info: listOf(z.union([z.string(), z.number()])),
      nl_assertions: listOf(z.string()),
      reward_basis: listOf(z.enum(Object.keys(PARTS) as Part[])),
    }),
  ),
  user_tools: listOf(name),
});
export type Task = z.output<typeof taskSchema>;

const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

/** The fields that hold something. */
function filled<Fields extends object>(fields: Fields): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as never;
}

const written = (texts: (string | number)[] | null | undefined): string[] =>
  (texts ?? []).map(String).filter((each) => each.trim() !== '');

/** Telecom's ids are made of parts, as in `[mms_issue]airplane_mode_on|data_mode_off[PERSONA:Hard]`. */
function namesIn(id: string): Pick<Scenario, 'title' | 'tags'> {
  const [, issue, faults, persona, rest] = /^\[(\w+)\]([\w|]+)\[PERSONA:(\w+)\](.*)$/.exec(id) ?? [];
  if (!issue || !faults) return {};
  const title = `${issue}: ${faults.replaceAll('|', ', ')}${persona === 'None' ? '' : ` (${persona})`} ${rest}`;
  return { title: title.replaceAll('_', ' ').trim(), tags: [issue, ...faults.split('|'), `persona:${persona}`] };
}

function briefOf({ user_scenario }: Task, opening: readonly MessageEvent[]): CustomerBrief {
  const given = user_scenario?.instructions ?? '';
  const told = typeof given === 'string' ? { reason_for_call: given } : given;
  const spoken = opening.filter(({ text, calls }) => text !== '' && calls.length === 0);
  const parts = [told.reason_for_call, told.task_instructions, spoken.length > 0 ? openingBrief(spoken) : ''];
  return filled({
    instruction: written(parts.map((part) => part?.trim() ?? '')).join('\n\n'),
    knownInfo: told.known_info,
    unknownInfo: told.unknown_info,
    persona: user_scenario?.persona?.trim(),
  });
}

function preparationOf({ initial_state }: Task): Action[] {
  const merged = filled(initial_state?.initialization_data ?? {}) as JsonObject;
  return [
    ...(isEmpty(merged) ? [] : [{ tool: 'merge_data', args: merged }]),
    ...(initial_state?.initialization_actions ?? []).map((step) => ({
      tool: step.func_name,
      ...filled({ args: step.arguments }),
    })),
  ];
}

/** A log repeats the task's opening, so the reference makes the opening's calls first. */
function referenceOf({ evaluation_criteria: criteria }: Task, opening: readonly MessageEvent[]): Action[] | undefined {
  if (!criteria?.actions && !criteria?.env_assertions) return undefined;
  const opened = opening.flatMap(({ calls }) => calls).filter(({ recorded = '' }) => !isErrorResult(recorded));
  return [
    ...opened.map(({ tool, args }) => ({ tool, args: parseArguments(args) ?? {} })),
    ...(criteria.actions ?? []).map((action) => ({
      tool: action.name,
      ...filled({ args: action.arguments }),
      ...(action.compare_args && { compare: action.compare_args }),
    })),
  ];
}

/** `splits` are the names of those that hold the task. */
export function scenarioOf(task: Task, domain: string, splits: readonly string[] = []): Scenario {
  const { id, description, ticket, evaluation_criteria: criteria, user_tools } = task;
  const opening = eventsOf(task.initial_state?.message_history ?? [], { agent: LOG, customer: LOG });
  const { title, tags = [] } = namesIn(id);
  const actions = referenceOf(task, opening);
  const notes = isObject(description) ? filled(description) : description;
  return {
    id,
    domain,
    ...filled({ title, tags: [...splits, ...tags], scenario: briefOf(task, opening), prepare: preparationOf(task) }),
    ...(user_tools && { customerTools: user_tools }),
    ...(actions && { actions }),
    ...filled({
      assertions: criteria?.env_assertions?.map((assertion) => ({
        name: assertion.func_name,
        ...filled({ args: assertion.arguments }),
        ...(assertion.assert_value === false && { expect: false }),
      })),
      outputs: written(criteria?.communicate_info),
      criteria: written(criteria?.nl_assertions),
    }),
    rewardBasis: criteria ? (criteria.reward_basis ?? DEFAULT_BASIS).map((part) => PARTS[part]) : [],
    ...filled({ metadata: filled({ description: notes, ticket }) as Json }),
  };
}
