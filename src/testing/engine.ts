import { Engine } from '../core/engine/engine.ts';
import { inProcess } from '../core/engine/serve.ts';
import { playRun } from '../core/play/loop.ts';
import { newRun } from '../core/run/new-run.ts';
import { domainFinder } from '../domains/find.ts';
import { wordingFor } from '../messages/wording.ts';
import { scriptedCustomer } from '../players/script.ts';

export const engine = new Engine(inProcess(domainFinder()));

/** Plays a scenario's script against an agent, and gives the run with its result. */
export async function playScript(scenario, agent, domain = undefined) {
  const customer = scriptedCustomer(scenario.script ?? []);
  return engine.score(await playRun(engine, newRun(scenario, {}, domain), { customer, agent }));
}

/** The strength check. `domain` is a name, or a whole domain as data. */
export function check(scenario, domain = scenario.domain ?? 'shop') {
  return engine.check(domain, scenario, wordingFor(scenario));
}
