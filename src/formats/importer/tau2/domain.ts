import { RehearsalError } from '../../../core/problem.ts';
import { detectTauDomain } from '../../../domains/tau/data.ts';
import type { Task } from './task.ts';

/** Our domains, by upstream's names for them. */
const DOMAINS = new Map([
  ['airline', 'tau2-airline'],
  ['retail', 'tau2-retail'],
  ['telecom', 'tau2-telecom'],
  ['telecom-workflow', 'tau2-telecom'],
]);

const TELECOM_NAME =
  /^(set_user_info|toggle_|reboot_|reseat_|refuel_|resume_line|\w+able_roaming|assert_(service|mobile|internet|can_send))/;

export function ourDomain(name: string | undefined): string {
  const domain = DOMAINS.get(name ?? '');
  if (!domain) throw new RehearsalError({ code: 'tau2_domain', name });
  return domain;
}

/** Upstream's name for a task's domain: the one in its instructions, or the one whose tools it uses. */
export function upstreamDomainOf({ user_scenario, initial_state, evaluation_criteria }: Task): string | undefined {
  const instructions = user_scenario?.instructions;
  if (typeof instructions === 'object' && instructions?.domain) return instructions.domain;
  const functions = [...(initial_state?.initialization_actions ?? []), ...(evaluation_criteria?.env_assertions ?? [])];
  const names = [
    ...functions.map((each) => each.func_name),
    ...(evaluation_criteria?.actions ?? []).map(({ name }) => name),
  ];
  return names.some((name) => TELECOM_NAME.test(name)) ? 'telecom' : detectTauDomain(names, '')?.replace('tau-', '');
}
