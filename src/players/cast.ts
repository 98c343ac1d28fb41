import type { DomainInfo } from '../core/domain/domain.ts';
import { RehearsalError, type Problem } from '../core/problem.ts';
import { currentSettings, type Author, type Run } from '../core/run/events.ts';
import type { Players, Role } from '../core/run/players.ts';
import { ruleAgent, ruleAgentNames } from '../domains/rule-agents.ts';
import type { Connection } from './model/connection.ts';
import type { Model } from './model/model.ts';

export const ROLES: Role[] = ['agent', 'customer', 'judge'];

/** Where a role's model is reached. This comes from the user's own settings, never from a run. */
export type ConnectionFor = (role: Role, model: string) => Connection;

/** Why the chosen players cannot play this run, if they cannot. */
export function castingProblem(run: Run): Problem | undefined {
  const { customer, agent } = currentSettings(run);
  const { id: name, script, scenario, actions } = run.scenario;
  if (agent.kind === 'rules' && !ruleAgentNames(run.domain).includes(agent.name ?? '')) {
    return {
      code: 'unknown_agent',
      name: agent.name,
      detail: typeof run.domain === 'string' ? run.domain : run.domain.id,
    };
  }
  if ((agent.kind === 'reference' || customer.kind === 'reference') && !actions) return { code: 'no_reference', name };
  if (customer.kind === 'script' && !script?.length) return { code: 'no_script', name };
  if (customer.kind === 'model' && !scenario?.instruction) return { code: 'no_instruction', name };
  return undefined;
}

/** The players that a run's settings name. A person, a log or a function has none: the caller makes those moves. */
export async function castPlayers(run: Run, domain: DomainInfo, connectionFor: ConnectionFor): Promise<Players> {
  const problem = castingProblem(run);
  if (problem) throw new RehearsalError(problem);
  const { customer, agent, judge, lang } = currentSettings(run);
  const { scenario } = run;
  const players: Players = {};
  const reference = async (): Promise<Players> => {
    const [{ referencePlayers }, { wordingFor }] = await Promise.all([
      import('./reference.ts'),
      import('../messages/wording.ts'),
    ]);
    return referencePlayers(scenario, domain, wordingFor(scenario, lang));
  };
  if (customer.kind === 'script') players.customer = (await import('./script.ts')).scriptedCustomer(scenario.script!);
  if (customer.kind === 'reference') players.customer = (await reference()).customer;
  if (agent.kind === 'reference') players.agent = (await reference()).agent;
  if (agent.kind === 'rules') players.agent = await ruleAgent(agent.name!, `${scenario.id}/${run.trial ?? run.id}`);

  if (![customer, agent, judge].some((player) => player?.kind === 'model')) return players;
  const models = await import('./model/index.ts');
  const reach = (role: Role, { name = '' }: Author): Model => models.connectModel(connectionFor(role, name));
  if (customer.kind === 'model') players.customer = models.simulatedCustomer(reach('customer', customer));
  if (agent.kind === 'model') players.agent = models.modelAgent(reach('agent', agent));
  if (judge?.kind === 'model') players.judge = models.modelJudge(reach('judge', judge));
  return players;
}
