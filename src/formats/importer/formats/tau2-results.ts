import * as z from 'zod/mini';
import { asText, isObject, type Json } from '../../../core/json.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Author, RunSettings } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { anyJson, parseShape, textOrNumber, type Parsed } from '../../../core/shape.ts';
import { asSolo, SOLO_DOMAIN } from '../../../domains/tau2/solo-scenario.ts';
import { LOG } from '../../logs/events.ts';
import type { Beside } from '../beside.ts';
import type { Format, ObjectRecord, Reading } from '../format.ts';
import { ourDomain } from '../tau2/domain.ts';
import { simulationsBeside, type Source } from '../tau2/folder.ts';
import { runOf, simulationSchema } from '../tau2/simulation.ts';
import { listOf, scenarioOf, taskSchema } from '../tau2/task.ts';
import { attempt } from './read-log.ts';

const text = z.nullish(z.string());
const player = z.nullish(z.object({ implementation: text, llm: text }));

const resultsSchema = z.object({
  info: z.object({
    agent_info: player,
    user_info: player,
    environment_info: z.object({ domain_name: z.string(), policy: text }),
    audio_native_config: z.optional(anyJson),
  }),
  tasks: z.array(anyJson),
  simulations: listOf(anyJson),
  simulation_index: listOf(z.object({ id: textOrNumber })),
});
type Results = z.output<typeof resultsSchema>;
type Info = Results['info'];

const isSolo = (info: Info): boolean => info.agent_info?.implementation === 'llm_agent_solo';

function settingsOf(info: Info): Omit<RunSettings, 'lang'> {
  const authorOf = (played: Info['agent_info']): Author => {
    const name = played?.llm || played?.implementation;
    return name ? { ...LOG, name } : LOG;
  };
  const { domain_name, policy } = info.environment_info;
  // A solo run's file records a policy that its agent never had.
  const prompt = domain_name === 'telecom-workflow' && !isSolo(info) && policy;
  return {
    agent: authorOf(info.agent_info),
    customer: isSolo(info) ? LOG : authorOf(info.user_info),
    ...(prompt && { prompt }),
  };
}

/** The file's own tasks by id, since upstream's have changed over time. */
function scenariosOf({ info, tasks }: Results, domain: string): Map<string, Parsed<Scenario>> {
  const read = (given: Json, index: number): Parsed<Scenario> => {
    const task = parseShape(taskSchema, given, ['tasks', index]);
    if (task.problems) return task;
    return attempt(() => {
      const scenario = scenarioOf(task.value, domain);
      return isSolo(info) ? (asSolo(scenario) ?? { ...scenario, domain: SOLO_DOMAIN }) : scenario;
    });
  };
  return new Map(tasks.map((task, index) => [asText(isObject(task) && task.id), read(task, index)]));
}

function sourcesOf({ simulations, simulation_index: index }: Results, beside: Beside): Iterable<Source> {
  if (!simulations || (simulations.length === 0 && index?.length))
    return simulationsBeside(
      beside,
      index?.map(({ id }) => id),
    );
  return simulations.map((value, at) => ({
    value,
    locate: (problem) => ({ ...problem, field: ['simulations', at, ...(problem.field ?? [])] }),
  }));
}

/** Why a whole file is not read. */
function refusalOf(info: Info): Problem[] | undefined {
  if (info.audio_native_config) return [{ code: 'tau2_voice' }];
  const { domain_name: name } = info.environment_info;
  const { value, problems } = attempt(() => ourDomain(name));
  return value && isSolo(info) && value !== 'tau2-telecom'
    ? [{ code: 'tau2_domain', name: `${name} (solo)` }]
    : problems;
}

function* readResults(record: ObjectRecord, beside: Beside): Generator<Reading> {
  const { value: results, problems: malformed } = parseShape(resultsSchema, record.value);
  const refusal = malformed ?? refusalOf(results.info);
  if (!results || refusal) return yield { record, problems: refusal };
  const settings = settingsOf(results.info);
  const scenarios = scenariosOf(results, ourDomain(results.info.environment_info.domain_name));
  for (const { problems } of scenarios.values()) if (problems) yield { record, problems };

  let [count, hasVoice] = [0, false];
  for (const source of sourcesOf(results, beside)) {
    count += 1;
    const { value: simulation, problems } = source.problems ? source : parseShape(simulationSchema, source.value);
    const scenario = simulation && scenarios.get(simulation.task_id);
    if (!scenario) {
      const unknown: Problem = { code: 'task_missing', name: simulation?.task_id, field: ['task_id'] };
      yield { record, problems: (problems ?? [unknown]).map(source.locate) };
    } else if (scenario.value) {
      const run = attempt(() => runOf(simulation, scenario.value, settings));
      const isVoice = run.problems?.[0]?.code === 'tau2_voice';
      if (run.value) yield { record, item: { kind: 'run', run: run.value } };
      else if (!(isVoice && hasVoice)) yield { record, problems: run.problems.map(source.locate) };
      hasVoice ||= isVoice;
    }
  }
  // With no runs, it is a set of tasks. Their place is the file's start, which spares each a copy of its text.
  const start = { ...record, place: () => ({ line: record.lineOf() }) };
  for (const [id, { value: scenario }] of count === 0 ? scenarios : [])
    if (scenario) yield { record: start, item: { kind: 'scenario', id, scenario } };
}

/** tau2's results: one record with its tasks and its simulations, or with those in a folder beside it. */
export const tau2Results: Format = {
  detect: (value) =>
    'simulations' in value || 'simulation_index' in value || (isObject(value.info) && 'environment_info' in value.info),
  *read(records, beside) {
    for (const record of records) yield* readResults(record, beside);
  },
};
