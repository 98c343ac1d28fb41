import { DEFAULT_CONVENTIONS } from '../domain/conventions.ts';
import { domainName } from '../domain/versions.ts';
import { jsonEqual } from '../json.ts';
import {
  domainNameOf,
  editKey,
  sameScenario,
  sameStage,
  scenarioKey,
  type Scenario,
  type Stage,
} from '../scenario/scenario.ts';
import { currentSettings, type Author, type Run } from './events.ts';

/** Whether the conversation would have stopped elsewhere under another limit on turns. A log has no limit. */
function limitMatters(run: Run, maxTurns: number | undefined): boolean {
  const settings = currentSettings(run);
  if (maxTurns === run.scenario.maxTurns || settings.maxTurns !== undefined || settings.customer.kind === 'log')
    return false;
  const metOldLimit = run.events.some(
    (event) => event.type === 'end' && event.end !== 'ENDED' && event.end !== 'ERROR',
  );
  // A marker that the agent did not answer needs no turn.
  const lastAnswer = run.events.findLastIndex(({ type }) => type === 'agent');
  const turns = run.events.filter(
    (event, index) => event.type === 'customer' && event.calls.length === 0 && (!event.marker || index < lastAnswer),
  );
  // No domain's own limit is below the default one.
  return metOldLimit || turns.length > (maxTurns ?? DEFAULT_CONVENTIONS.maxTurns);
}

/** What decides the tools' results. Policy checks only read them. */
const worldOf = ({ setup, prepare, faults }: Scenario): Stage => ({ setup, prepare, faults });

/** Whether the players saw, or were held to, a part of the scenario that has been edited. */
function changesConversation(run: Run, edited: Scenario): boolean {
  const old = run.scenario;
  const playedBy = (role: 'customer' | 'agent', ...kinds: Author['kind'][]): boolean =>
    run.events.some((event) => event.type === role && kinds.includes(event.by.kind));
  // An agent is not held to a sign-in that it was never told of.
  const { signedIn = old.signedIn } = edited;
  const signsAnotherIn = signedIn !== old.signedIn && currentSettings(run).signedIn === undefined;
  const differs = (key: 'script' | 'scenario' | 'customerTools'): boolean =>
    !sameScenario({ [key]: old[key] }, { [key]: edited[key] });
  return (
    (run.events.length > 0 && !sameStage(worldOf(old), worldOf(edited))) ||
    (playedBy('customer', 'script') && differs('script')) ||
    (playedBy('customer', 'model', 'function') && (differs('scenario') || differs('customerTools'))) ||
    (signsAnotherIn && playedBy('agent', 'model', 'function', 'rules')) ||
    limitMatters(run, edited.maxTurns)
  );
}

/** The run under a scenario's edited checks. There is none where the edit would have changed the conversation itself. */
export function withScenario(run: Run, scenario: Scenario): Run | undefined {
  const isForItsDomain = [domainNameOf(run.scenario), domainName(run.domain)].includes(domainNameOf(scenario));
  if (!isForItsDomain || changesConversation(run, scenario)) return undefined;
  const sameHash = jsonEqual(run.scenario.hashIgnore ?? [], scenario.hashIgnore ?? []);
  return { ...run, scenario, claimedHash: sameHash ? run.claimedHash : undefined };
}

export interface Rescoring {
  /** Every run, in order, under its edited scenario where that can be. */
  runs: Run[];
  /** Those of them that now have another scenario. */
  changed: Run[];
  /** Those that keep their old scenario, since they would have to be played again. */
  outdated: Run[];
}

/** Puts runs under the edited scenarios of the same id, domain and language. Of two such scenarios, the last is used. */
export function underEditedScenarios(runs: readonly Run[], edited: readonly Scenario[]): Rescoring {
  const byKey = new Map(edited.map((scenario) => [scenarioKey(scenario), scenario]));
  const byEditKey = new Map(edited.map((scenario) => [editKey(scenario), scenario]));
  const rescoring: Rescoring = { runs: [], changed: [], outdated: [] };
  for (const run of runs) {
    // One for another version of the domain is found too, so that the run is reported as outdated.
    const scenario = byEditKey.get(editKey(run.scenario)) ?? byKey.get(scenarioKey(run.scenario)) ?? run.scenario;
    const next = sameScenario(scenario, run.scenario) ? run : withScenario(run, scenario);
    rescoring.runs.push(next ?? run);
    if (!next) rescoring.outdated.push(run);
    else if (next !== run) rescoring.changed.push(next);
  }
  return rescoring;
}
