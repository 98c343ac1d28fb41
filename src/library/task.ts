import type { DomainRef, Tool } from '../core/domain/domain.ts';
import type { ToolSource } from '../core/domain/source.ts';
import type { ReasoningEffort, Run } from '../core/run/events.ts';
import type { Customer } from '../core/run/players.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import type { ContextWarning, RunResult } from '../core/scorers/result.ts';
import type { Api } from '../players/model/presets.ts';
import type { AgentFunction } from './own-agent/own-agent.ts';
import type { TaskScorer } from './scorers.ts';

/** How many runs may wait on a model side by side. */
export const DEFAULT_CONCURRENCY = 8;

/** How a task's conversations are held. Each solver sets a part of it. */
export interface Plan {
  prompt?: string;
  tools?: (ToolSource | Tool)[];
  maxTurns?: number;
  userModel?: string;
  customer?: Customer;
  persona?: string;
}

export type Solver = (plan: Plan) => Plan;

/** Scenarios, or a JSONL or CSV file of them. */
export type Dataset = readonly Scenario[] | { path: string };

export interface Task {
  name: string;
  dataset: Dataset;
  /** In place of each scenario's own. */
  domain?: DomainRef;
  solver?: Solver;
  /** By default, all the built-in scorers. */
  scorer?: TaskScorer | TaskScorer[];
  config?: {
    temperature?: number;
    reasoningEffort?: ReasoningEffort;
    contextWindow?: number;
    trials?: number;
    concurrency?: number;
  };
}

export interface TaskOptions {
  /** The agent's model: `openai/gpt-4o`, or a bare name with `baseUrl`. */
  model?: string;
  /** In place of a model: a function, a rule agent's name, or `reference`. */
  agent?: AgentFunction | string;
  /** How many seconds a function may go without a call or a reply. By default 120. */
  agentTimeout?: number;
  /** The model that judges criteria, judged checks and the role, in place of one that a scorer names. */
  judge?: string;
  /** One address for every model, which gets their names as written. */
  baseUrl?: string;
  apiKey?: string;
  /** By default, `responses` at OpenAI's own address and `chat` elsewhere. */
  api?: Api;
  /** How many seconds a provider may send nothing. By default 90. */
  idleTimeout?: number;
  trials?: number;
  concurrency?: number;
  tauData?: string;
  signal?: AbortSignal;
}

/** One played and scored conversation. Built-in scorers that the task left out are `skipped`. */
export interface TaskRun extends RunResult {
  id: string;
  trial: number;
  run: Run;
  contextWarning?: ContextWarning;
  /** For a run that did not pass, where the page can replay it. */
  link?: string;
}

export function defineTask(task: Task): Task {
  return task;
}

export function jsonlDataset(path: string): Dataset {
  return { path };
}

export function chain(...solvers: Solver[]): Solver {
  return (plan) => solvers.reduce((built, solver) => solver(built), plan);
}

export function systemMessage(prompt: string): Solver {
  return (plan) => ({ ...plan, prompt });
}

/** The tools that the agent gets, in place of the domain's: SQL tools as data, or functions. */
export function useTools(...tools: (ToolSource | Tool | (ToolSource | Tool)[])[]): Solver {
  return (plan) => ({ ...plan, tools: [...(plan.tools ?? []), ...tools.flat()] });
}

/** With neither `userModel` nor `customer`, each scenario's script plays the customer. */
export function multiTurn(options: Pick<Plan, 'maxTurns' | 'userModel' | 'customer' | 'persona'> = {}): Solver {
  return (plan) => ({ ...plan, ...options });
}
