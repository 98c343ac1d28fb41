import type { Author, RunSettings } from '../core/run/events.ts';
import { ruleAgentNames } from '../domains/rule-agents.ts';

/** Who plays a role: a built-in player by its name, such as `careful`; a model; or the caller's own function. */
export type Choice = string | { model: string } | ((turn: never) => unknown);

export interface Choices extends Omit<RunSettings, 'agent' | 'customer' | 'judge' | 'lang'> {
  agent: Choice;
  /** By default the script, or the reference if that is the agent. */
  customer?: Choice;
  /** A model's name. */
  judge?: string;
}

/** For where one name may be either: any that is not a built-in player's is a model's. */
export function choiceNamed(name: string): Choice {
  return ['script', 'reference', ...ruleAgentNames('shop')].includes(name) ? name : { model: name };
}

/** A run's settings from the names that a user gave. `castingProblem` tells whether those players can play it. */
export function settingsFrom({ agent, customer, judge, ...rest }: Choices): Omit<RunSettings, 'lang'> {
  return {
    agent: authorOf(agent, (name) => ({ kind: 'rules', name })),
    customer: authorOf(customer ?? (agent === 'reference' ? agent : 'script'), (name) =>
      name === 'script' ? { kind: name } : asModel(name),
    ),
    judge: judge === undefined ? undefined : asModel(judge),
    ...rest,
  };
}

const asModel = (name: string): Author => ({ kind: 'model', name });

function authorOf(choice: Choice, named: (name: string) => Author): Author {
  if (typeof choice === 'function') return { kind: 'function' };
  if (typeof choice === 'object') return asModel(choice.model);
  return choice === 'reference' ? { kind: choice } : named(choice);
}
